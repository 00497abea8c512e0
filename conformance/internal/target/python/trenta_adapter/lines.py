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
        # For each function, its lines with their outcomes: the line that came next, or what was returned.
        self.passed: dict[CodeType, set[tuple[int, int | str]]] = {}
        self.steps = 0

    def enter(self, frame: FrameType, event: str, arg: Any) -> Any:
        """Is the function for sys.settrace."""
        if frame.f_code.co_filename not in self.sources:
            return None
        passed, last = self.passed.setdefault(frame.f_code, set()), 0

        def step(frame: FrameType, event: str, arg: Any) -> Any:
            nonlocal last
            if event == "line":
                line = frame.f_lineno
                passed.add((last, line))
                last = line
                self.steps += 1
                if self.steps > MAX_STEPS:
                    raise TooLong
            elif event == "return":
                passed.add((last, str(arg) if type(arg) is bool else "return"))
            return step

        return step

    def take(self) -> str:
        """Returns FILE, LINE and FUNCTION for each line run since the last time, after a ! if the call was ended.

        A line comes again with each of its outcomes as a fourth field.
        """
        lines = set()
        for code, passed in self.passed.items():
            source = self.sources[code.co_filename]
            function = source.function_name(code)
            for line, outcome in passed:
                if line:
                    lines.add(f"{source.name}\t{line}\t{function}\t{outcome}")
                if isinstance(outcome, int):
                    lines.add(f"{source.name}\t{outcome}\t{function}")
        text = "!" * (self.steps > MAX_STEPS) + "\n".join(sorted(lines))
        self.passed, self.steps = {}, 0
        return text
