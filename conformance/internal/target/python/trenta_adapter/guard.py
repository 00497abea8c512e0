"""Reports what goes wrong in a call, and watches for one that does not end."""

from __future__ import annotations

import _thread
import os
import sys
from time import process_time, sleep

from .channel import Channel, halt
from .console import Console
from .loader import codes
from .survey import explain
from .values import Refusal, lineage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import NoReturn

    from .source import Source

MAX_FRAMES = 5
MAX_WALK = 2000  # frames of a deep stack, so that watching it takes little of the call's time
POLL_SECONDS = 0.02


class Guard:
    def __init__(self) -> None:
        self.channel = Channel()
        self.console = Console(self.die)
        self.sources: dict[str, Source] = {}
        self.worker = _thread.get_ident()
        self.call = 0
        """The number of the call that is running, or 0."""
        self.slow_call = 0
        """The number of the last call that trenta may have been told is stuck."""
        self.lock = _thread.allocate_lock()
        self.threads = 1
        _thread.start_new_thread(self.watch, ())
        setattr(os, "_exit", lambda _status: self.die("exit", "it called os._exit(), which ends the whole program"))
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self.disown)

    def disown(self) -> None:
        """Runs in a copy of this process, which ends when it returns from the call."""
        self.channel.forked = True
        setattr(os, "_exit", halt)

    def stack(self, thread: int) -> list[FrameType]:
        """Returns a thread's frames that are the submission's, the innermost first."""
        frames: list[FrameType] = []
        frame = sys._current_frames().get(thread)
        while frame and len(frames) < MAX_WALK:
            if frame.f_code.co_filename in self.sources:
                frames.append(frame)
            frame = frame.f_back
        return frames

    def where(self, frames: list[tuple[CodeType, int]]) -> str:
        """Lists the submission's own frames as "function (file:line)"."""
        places = [
            f"{source.function_name(code)} ({source.name}:{line})"
            for code, line in frames
            if (source := self.sources.get(code.co_filename))
        ]
        return "\n".join(list(dict.fromkeys(places))[:MAX_FRAMES])

    def tell_output(self) -> None:
        text = self.console.screen.take()
        if text and not self.console.keyboard.importing:
            self.channel.send("printed", text)

    def die(self, kind: str, message: str, where: str = "") -> NoReturn:
        """Reports a fault after which this process cannot be trusted, and ends it."""
        self.tell_output()
        where = where or self.where([(frame.f_code, frame.f_lineno) for frame in self.stack(self.worker)])
        self.channel.fault(kind, message, "", where)
        self.channel.finish()

    def report(self, error: BaseException) -> None:
        where = self.where(codes(error))
        if isinstance(error, SystemExit):
            self.die("exit", "it called exit(), which ends the whole program", where)
        if isinstance(error, MemoryError):
            self.die("crash", "it filled the memory: MemoryError", where)
        if isinstance(error, RecursionError):
            self.die("crash", "it overflowed the stack: the recursion is too deep, or does not end", where)
        self.tell_output()
        if isinstance(error, Refusal):
            self.channel.fault("missing" if error.member else "error", str(error), error.member)
        else:
            unanswered = type(error) is EOFError and self.console.keyboard.prompts
            message = "EOFError: it asks for input, and nobody types while it is graded" if unanswered else explain(error)
            self.channel.fault("exception", message, "\n".join(lineage(type(error))), where)

    def check_threads(self) -> None:
        """Ends the process if the call has left a thread that is busy, and so would slow every later call."""
        before = process_time()
        sleep(5 * POLL_SECONDS)
        if process_time() - before > POLL_SECONDS / 2 and _thread._count() > self.threads:
            self.die("crash", "it left a thread running")
        self.threads = _thread._count()

    def watch(self) -> None:
        """Runs on a thread of its own. It sends the replies that wait, so that trenta knows which call is
        taking long, and says where that call loops. trenta keeps the time.
        """
        seen = 0
        lines: dict[FrameType, set[int]] = {}  # of the frames that every sample of this call has had
        while True:
            sleep(POLL_SECONDS)
            call, stack = self.call, self.stack(self.worker)
            lines = {frame: lines[frame] | {frame.f_lineno} for frame in stack if frame in lines and call == seen}
            lines = lines or {frame: {frame.f_lineno} for frame in stack}
            if call and call == seen:
                self.tell_loop(call, lines)
            seen = call
            self.channel.flush()

    def tell_loop(self, call: int, lines: dict[FrameType, set[int]]) -> None:
        frames = [(frame.f_code, frame.f_lineno) for frame in lines]
        for frame, seen in list(lines.items())[:1]:
            known = {line for line in seen if line} or {frame.f_code.co_firstlineno}  # some instructions have none
            frames[0] = frame.f_code, self.sources[frame.f_code.co_filename].loop_around(known)
        where = self.where(frames)
        self.slow_call = call
        with self.lock:
            if call == self.call:
                self.channel.send("stuck", where)

    def end_call(self) -> None:
        """Comes before a call's reply, after which nothing may be said of the call."""
        if self.channel.forked:
            self.channel.finish()
        with self.lock:
            self.call = 0
