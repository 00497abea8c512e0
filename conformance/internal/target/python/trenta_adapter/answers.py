"""Makes a call that another process has reported, and acts out the answer in that process.

A call's arguments are (POSITIONAL, KEYWORDS), as data.py writes a value. An answer has these lines:

    "returns" or "raises", and then " changes" if it has changed an argument
    two for (RESULT, ARGUMENTS), with the arguments as it left them, or null if it changed none;
        an exception's result is (CLASSES, MESSAGE)
    the rest for what it printed
"""

from __future__ import annotations

import builtins
import marshal
import sys

from .data import NotPlain, Reader, Writer
from .evaluate import call
from .loader import codes
from .state import differs
from .survey import message_of
from .values import KINDS, Refusal, lineage, simplify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .loader import Loader

# The first words of the audit events by which a call reaches beyond its arguments.
EFFECTS = {"open", "exec", "compile", "os", "subprocess", "shutil", "glob", "socket", "ctypes", "sqlite3", "pickle"}


def contents(containers: list[Any]) -> list[Any]:
    return [container.copy() if type(container) in KINDS else simplify(container) for container in containers]


class Invoker:
    def __init__(self, loader: Loader, trusted: bool) -> None:
        """The reference is trusted. It is not confined, and a submission has chosen its arguments. So it answers only
        calls that depend on nothing else, and do nothing that a stand-in cannot do too.
        """
        self.loader = loader
        self.trusted = trusted
        self.calling = False
        self.effect = ""
        if trusted:
            sys.addaudithook(self.audit)

    def audit(self, event: str, _arguments: Any) -> None:
        if self.calling and event.partition(".")[0] in EFFECTS:
            self.effect = "uses " + event
            raise Refusal(self.effect)

    def invoke(self, name: str, function: Any, arguments: str) -> str:
        """Returns the answer to a call."""
        try:
            reader = Reader([], False, self.loader.find_class)
            text, _, order = arguments.partition("\n")
            given = reader.lines(text, order)
            if type(given) is not tuple or [type(part) for part in given] != [tuple, dict]:
                raise NotPlain("these are no arguments")
            known = [reader.containers[number] for number in sorted(reader.containers)]
            before = contents(known)
            with self.loader.console.screen as printed:
                how, result = self.outcome(name, function, *given)
            changes = differs(before, contents(known))
            value = Writer(known).lines((result, given if changes else None))
            return "\n".join([how + " changes" * changes, value, printed.decode(errors="replace")])
        except NotPlain as error:
            raise Refusal(str(error)) from None

    def outcome(self, name: str, function: Any, positional: Any, keywords: dict[str, Any]) -> tuple[str, Any]:
        loader = self.loader
        generators = loader.randomness.states() if self.trusted else None
        self.calling, self.effect = True, ""
        try:
            outcome = "returns", call(name, function, positional, keywords)
        except Exception as error:
            if not self.is_deliberate(error):
                raise
            outcome = "raises", (tuple(lineage(type(error))), message_of(error))
        finally:
            self.calling = False
        if self.trusted:
            if loader.console.keyboard.prompts:
                self.effect = "reads input"
            if generators != loader.randomness.states():
                self.effect = "draws random numbers"
            if loader.forget_changes():
                self.effect = "changes a global"
        if self.effect:
            raise Refusal(f"{name} {self.effect}, so it can have no stand-in")
        return outcome

    def is_deliberate(self, error: Exception) -> bool:
        code, line = codes(error)[0]
        source = self.loader.sources.get(code.co_filename)
        return bool(source and source.raises_at(line)) and not isinstance(error, NotImplementedError)


class Answer:
    """An answer, which may be acted out many times."""

    def __init__(self, text: str, loader: Loader) -> None:
        self.how, self.value, self.order, self.printed = text.split("\n", 3)
        self.loader = loader
        self.result: bytes | None = None
        """Makes the result again, once that is known to be all that there is to do."""

    def act(self, known: list[Any]) -> Any:
        """Known are the containers among the call's arguments."""
        reader = Reader(known, self.how.endswith("changes"), self.loader.find_class)
        result, _ = reader.lines(self.value, self.order)
        if self.printed:
            sys.stdout.write(self.printed)
        if self.how.startswith("raises"):
            raise self.exception(*result)
        if self.how == "returns" and not self.printed and not reader.shares:
            self.result = fingerprint(result)
        return result

    def exception(self, classes: tuple[str, ...], message: str) -> Any:
        cls = next(filter(None, (self.loader.find_class(name) or getattr(builtins, name, None) for name in classes)))
        error = cls.__new__(cls)  # its constructor may take anything
        error.args = (message,) if message else ()
        return error


def fingerprint(value: Any) -> bytes | None:
    """Writes built-in values quickly. Equal bytes mean equal values that share the same parts."""
    try:
        return None if "numpy" in sys.modules else marshal.dumps(value)  # it takes an array for bytes
    except ValueError:
        return None
