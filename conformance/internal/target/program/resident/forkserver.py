"""The resident for Python, which the interpreter imports as sitecustomize just before it would run the program.

The import never ends in the first process. It ends in a copy for each request, where the interpreter goes on
to run the program and to exit by its own code. So this imports only what every interpreter has imported,
or has built in: any other module would hide a program's own of that name.
"""

# ruff: noqa: SIM105

import atexit
import gc
import io
import os
import sys

SIGKILL = 9
# The status of a copy that has ended quickly. If a program chooses it too, it is only asked again.
QUICK = 253
UNKNOWN = -2  # UnknownStatus in resident.go


class QuickEnd:
    """Ends a copy once its threads and exit handlers have run, if freeing its objects could show nothing.

    That would take most of the copy's time. The price is the exit status, which only the interpreter knows.
    """

    def __init__(self) -> None:
        self.copy = os.getpid()
        atexit.register(id, self)  # which lets go of this after the last handler
        gc.freeze()  # so that only the program's objects are listed

    def __del__(self) -> None:
        try:
            due = os.getpid() == self.copy and not sys._getframe().f_back and not sys.is_finalizing()
            alone = len(sys._current_frames()) == 1
            streams = sys.stdout is sys.__stdout__ and sys.stderr is sys.__stderr__
            if due and alone and streams and not self.has_work_left():
                sys.stdout.flush()
                sys.stderr.flush()
                os._exit(QUICK)
        except Exception:
            pass
        gc.unfreeze()

    def has_work_left(self) -> bool:
        """Reports whether an object has a finalizer, unless it is a file with nothing to write."""
        items = gc.get_objects()
        kinds = {kind for kind in set(map(type, items)) if hasattr(kind, "__del__")} - {QuickEnd}
        left = [item for item in items if type(item) in kinds]
        return not all(isinstance(item, io.IOBase) and (item.closed or not item.writable()) for item in left)


def hide() -> None:
    """Takes this module off the path, on which it is the first."""
    here, _, rest = os.environ.pop("PYTHONPATH").partition(os.pathsep)
    if rest:
        os.environ["PYTHONPATH"] = rest
    sys.path.remove(os.path.abspath(here))
    del sys.modules[__name__]


def say(line: bytes) -> None:
    for stream in 1, 2:
        os.set_blocking(stream, True)  # a copy may have changed that for all
        os.write(stream, line + b"\n")


def finish(copy: int, stdin: int, text: bytes) -> int:
    """Gives a copy its input, and returns its exit status."""
    try:
        os.write(stdin, text)
    except BrokenPipeError:
        pass
    os.close(stdin)
    _, status = os.waitpid(copy, 0)
    if not os.WIFEXITED(status):
        os._exit(1)
    try:
        os.killpg(copy, SIGKILL)  # what it has started ends with it
    except ProcessLookupError:
        pass
    return os.WEXITSTATUS(status)


def serve(argv: "list[str]") -> None:
    """Returns only in a copy."""
    with open(0, "rb", closefd=False) as requests:
        mark = requests.readline().strip()
        say(mark)
        while True:
            text, variable, quick, *args = [requests.read(int(length)) for length in requests.readline().split()]
            say(mark)
            reading, writing = os.pipe()
            copy = os.fork()
            if copy == 0:
                break
            os.close(reading)
            status = finish(copy, writing, text)
            say(b"%s%d" % (mark, UNKNOWN if quick and status == QUICK else status))
    os.setpgid(0, 0)
    os.dup2(reading, 0)
    os.close(reading)
    os.close(writing)
    if variable:
        name, _, value = variable.partition(b"=")
        os.environb[name] = value
    argv.extend(map(os.fsdecode, args))
    getattr(sys, "orig_argv", []).extend(map(os.fsdecode, args))
    if quick:
        QuickEnd()


try:
    hide()
    __import__(__name__)  # the one that this has stood in front of; the interpreter expects that there may be none
finally:
    try:
        serve(sys.argv)  # which before Python 3.8 is missing at this point
    except BaseException:
        os._exit(1)
