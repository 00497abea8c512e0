"""The lines to and from trenta."""

from __future__ import annotations

import _thread
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

halt = os._exit  # the submission gets another in its place


def escape(field: str) -> str:
    return field.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t").replace("\r", "\\r")


def unescape(field: str) -> str:
    parts = field.split("\\\\")
    return "\\".join(part.replace("\\n", "\n").replace("\\t", "\t").replace("\\r", "\r") for part in parts)


def fields(line: str) -> list[str]:
    return [unescape(field) for field in line.split("\t")] if "\\" in line else line.split("\t")


class Channel:
    """Takes the standard descriptors away from the submission. Replies wait in a buffer until they are flushed."""

    def __init__(self) -> None:
        self.input = open(os.dup(0), "rb", buffering=0)
        self.output = open(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.pending: list[str] = []
        self.lock = _thread.allocate_lock()
        self.unfinished = b""
        self.mark = "\1"
        """Starts each line, so that trenta can tell ours from any that a submission writes."""
        self.forked = False
        """Says that this process is a copy which the submission has made, and so must not reply."""

    def read(self) -> list[str]:
        """Flushes, and returns the lines that have come. It ends the process at the end of the input."""
        self.flush()
        while True:
            data = self.input.read(1 << 16)
            if not data:
                self.finish()
            whole, newline, self.unfinished = (self.unfinished + data).rpartition(b"\n")
            if newline:
                return whole.decode(errors="replace").split("\n")

    def ask(self, method: str, arguments: str) -> str:
        """Returns trenta's answer to a call. No other line comes meanwhile."""
        if self.forked:
            return ""
        self.pending.append(f"{self.mark}call\t{escape(method)}\t{escape(arguments)}\n")
        return unescape(self.read()[0].partition("\t")[2])

    def send(self, what: str, text: str) -> None:
        self.pending.append(f"{self.mark}{what}\t{escape(text)}\n")

    def fault(self, kind: str, message: str, classes: str = "", where: str = "") -> None:
        self.pending.append("\t".join([self.mark + "fault", kind, *map(escape, (message, classes, where))]) + "\n")

    def flush(self) -> None:
        if self.forked:
            halt(0)
        with self.lock:
            lines = self.pending[:]
            del self.pending[: len(lines)]  # another thread may have added more
            try:
                self.output.write("".join(lines).encode(errors="replace"))
                self.output.flush()
            except OSError:
                halt(0)  # trenta has gone

    def finish(self) -> NoReturn:
        self.flush()
        halt(0)
