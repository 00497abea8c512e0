"""Line coverage."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

    from .source import Source

MAX_STEPS = 1_000_000


class TooLong(BaseException):
    """Ends a call that has run more than MAX_STEPS lines."""


class LineCounter:
    def __init__(self, sources: dict[str, Source]) -> None:
        self.sources = sources
        self.passed: set[tuple[CodeType, int]] = set()
        self.steps = 0

    def enter(self, frame: FrameType, event: str, arg: Any) -> Any:
        """Is the function for sys.settrace."""
        return self.step if frame.f_code.co_filename in self.sources else None

    def step(self, frame: FrameType, event: str, arg: Any) -> Any:
        if event == "line":
            self.passed.add((frame.f_code, frame.f_lineno))
            self.steps += 1
            if self.steps > MAX_STEPS:
                raise TooLong
        return self.step

    def take(self) -> str:
        """Returns FILE, LINE and FUNCTION for each line run since the last time, after a ! if the call was ended."""
        places = [(self.sources[code.co_filename], code, line) for code, line in self.passed]
        lines = {f"{source.name}\t{line}\t{source.function_name(code)}" for source, code, line in places}
        text = "!" * (self.steps > MAX_STEPS) + "\n".join(sorted(lines))
        self.passed, self.steps = set(), 0
        return text
