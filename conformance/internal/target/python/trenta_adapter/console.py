"""What takes the place of the keyboard and the screen."""

from __future__ import annotations

import io
import os
import sys
import time
from time import sleep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, NoReturn

KEPT = 512
MAX_PROMPTS = 100
WINDOWS_PIPE = 4096


class Interactive(BaseException):
    """Ends a statement outside any function that waits for the player, and so must be the game itself."""


class Screen:
    """Keeps what one call prints. In a with statement it also gives what goes to standard output meanwhile."""

    def __init__(self, die: Callable[[str, str], NoReturn]) -> None:
        self.die = die
        self.data = bytearray()
        self.limit = 0
        self.listeners: list[bytearray] = []

    def __enter__(self) -> bytearray:
        self.listeners.append(bytearray())
        return self.listeners[-1]

    def __exit__(self, *_: object) -> None:
        self.listeners.pop()

    def take(self) -> str:
        """Returns the end of what was printed, and forgets it."""
        text = self.data[-KEPT:].decode(errors="replace")
        self.data.clear()
        return text


class Output(io.RawIOBase):
    def __init__(self, screen: Screen, descriptor: int) -> None:
        self.screen = screen
        self.descriptor = descriptor
        self.name = ("<stdout>", "<stderr>")[descriptor - 1]

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stays open for the next call."""

    def fileno(self) -> int:
        return self.descriptor

    def write(self, data: Any) -> int:
        screen = self.screen
        screen.data += data
        if len(screen.data) > screen.limit:
            screen.die("output", f"it printed more than {screen.limit >> 10} KiB in one call")
        if self.descriptor == 1:
            for listener in screen.listeners:
                listener += data
        return len(data)


class Keyboard(io.RawIOBase):
    """Gives the text that a case types, a line at a time, and then the end of the input."""

    name = "<stdin>"

    def __init__(self, die: Callable[[str, str], NoReturn]) -> None:
        self.die = die
        self.typed = io.BytesIO()
        self.importing = False
        self.prompts = 0
        """The times that this call has met the end."""

    def readable(self) -> bool:
        return True

    def close(self) -> None:
        """Stays open for the next call."""

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        line = self.typed.readline(len(buffer))
        if not line:
            self.prompts += 1
            if self.prompts > MAX_PROMPTS:
                self.die("crash", "it keeps asking for input, and nobody types while it is graded")
            if self.importing:
                raise Interactive
        buffer[: len(line)] = line
        return len(line)


class Input(io.BufferedReader):
    def close(self) -> None:
        """Stays open for the next call."""


def feed_descriptor(data: bytes) -> None:
    """Gives as much input as a pipe holds to a program that goes round sys.stdin, as by open(0)."""
    reading, writing = os.pipe()
    if sys.platform == "win32":
        data = data[:WINDOWS_PIPE]
    else:
        os.set_blocking(writing, False)
    os.write(writing, data)
    os.close(writing)
    if reading:  # it is 0 itself if the program has closed that
        os.dup2(reading, 0)
        os.close(reading)


class Console:
    """In a with statement it serves an import, in which a statement that reads or sleeps is the game."""

    def __init__(self, die: Callable[[str, str], NoReturn]) -> None:
        self.screen = Screen(die)
        self.keyboard = Keyboard(die)
        self.buffers: list[Any] = [Input(self.keyboard), Output(self.screen, 1), Output(self.screen, 2)]
        self.streams: list[Any] = [None] * 3
        setattr(time, "sleep", self.sleep)

    def __enter__(self) -> None:
        self.keyboard.importing = True

    def __exit__(self, *_: object) -> None:
        self.keyboard.importing, self.keyboard.prompts = False, 0
        self.screen.take()

    def sleep(self, seconds: float) -> None:
        if self.keyboard.importing:
            raise Interactive
        sleep(seconds)

    def install(self) -> None:
        """Undoes whatever the submission has done to the standard streams."""
        for i, stream in enumerate(self.streams):
            if stream is None or stream.buffer is None:  # it was detached, to be wrapped anew
                self.streams[i] = io.TextIOWrapper(self.buffers[i], "utf-8", "replace", "\n", write_through=True)
                setattr(sys, ("__stdin__", "__stdout__", "__stderr__")[i], self.streams[i])
        sys.stdin, sys.stdout, sys.stderr = self.streams

    def type(self, text: str) -> None:
        """Replaces what is left of the input."""
        self.keyboard.typed, prompts, self.keyboard.prompts = io.BytesIO(), self.keyboard.prompts, 0
        stream = self.streams[0]
        (stream if stream.buffer else self.buffers[0]).read()
        self.keyboard.typed, self.keyboard.prompts = io.BytesIO(text.encode()), prompts
        feed_descriptor(text.encode())
