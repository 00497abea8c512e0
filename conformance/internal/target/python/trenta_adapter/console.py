"""What stands in for the keyboard and the screen."""

from __future__ import annotations

import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

KEPT = 512
MAX_PROMPTS = 100


class Interactive(BaseException):
    """Ends a statement outside any function that waits for the player, and so must be the game itself."""


class Screen(io.RawIOBase):
    """Keeps what one call prints."""

    def __init__(self, die: Callable[[str, str], NoReturn]) -> None:
        self.die = die
        self.data = bytearray()
        self.limit = 0

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stays open for the next call."""

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        self.data += data
        if len(self.data) > self.limit:
            self.die("output", f"it printed more than {self.limit >> 10} KiB in one call")
        return len(data)

    def take(self) -> str:
        """Returns the end of what was printed, and forgets it."""
        text = self.data[-KEPT:].decode(errors="replace")
        self.data.clear()
        return text


class Keyboard(io.TextIOBase):
    """Gives the lines that a case types, and then ends the call."""

    def __init__(self, die: Callable[[str, str], NoReturn]) -> None:
        self.die = die
        self.lines: list[str] = []
        self.importing = False
        self.prompts = 0

    def close(self) -> None:
        """Stays open for the next call."""

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        if self.lines:
            return self.lines.pop(0)
        self.prompts += 1
        if self.prompts > MAX_PROMPTS:
            self.die("crash", "it keeps asking for input, and nobody types while it is graded")
        if self.importing:
            raise Interactive
        raise EOFError("it asks for input, and nobody types while it is graded")

    def read(self, size: int | None = -1) -> str:
        text = "".join(self.lines) or self.readline()
        self.lines.clear()
        return text


class Console:
    def __init__(self, die: Callable[[str, str], NoReturn]) -> None:
        self.screen = Screen(die)
        self.keyboard = Keyboard(die)
        self.text = self.open()

    def open(self) -> io.TextIOWrapper:
        screen: Any = self.screen
        return io.TextIOWrapper(screen, encoding="utf-8", errors="replace", newline="\n", write_through=True)

    def install(self) -> None:
        """Undoes whatever the submission has done to the standard streams."""
        if self.text.buffer is None:  # it was detached, to be wrapped anew
            self.text = self.open()
        sys.stdin, sys.stdout, sys.stderr = self.keyboard, self.text, self.text
