"""Puts stand-ins in the place of a submission's functions."""

from __future__ import annotations

import _thread
import marshal
import sys

from .answers import Answer, fingerprint
from .data import NotPlain, Writer
from .evaluate import member
from .state import Function
from .values import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .channel import Channel
    from .loader import Loader

# A function gets this code in place of its own, so that it does not matter who holds it, or by what name. Python
# requires the new code to have as many free variables as the old.
TEMPLATE = """
def outer({free}):
    def stand_in(*positional, __stand_in__=None, **keywords):
        if False: [{free}]
        return __stand_in__(positional, keywords)
    return stand_in
"""
# A call of the submission's own function through its stand-in takes this many frames more.
EXTRA_FRAMES = 2


def redirect(function: Any, stand_in: StandIn) -> Any:
    """Makes a function call a stand-in, and returns one that does what it did."""
    code = function.__code__
    own = Function(code, function.__globals__, function.__name__, function.__defaults__, function.__closure__)
    own.__kwdefaults__ = function.__kwdefaults__
    names: dict[str, Any] = {}
    exec(TEMPLATE.format(free=", ".join(code.co_freevars)), names)
    function.__code__ = names["outer"](*code.co_freevars).__code__
    function.__kwdefaults__ = {**(own.__kwdefaults__ or {}), "__stand_in__": stand_in.answer}
    return own


def stands_in_for(function: Any) -> str:
    """Returns the method whose stand-in a function is or calls, or ""."""
    if isinstance(function, StandIn):
        return function.method
    answer = (getattr(function, "__kwdefaults__", None) or {}).get("__stand_in__")
    return answer.__self__.method if answer else ""


def parameters(function: Any) -> tuple[str, ...]:
    """Returns the names of the parameters that a function takes by position, whatever decorates it."""
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    code = getattr(function, "__code__", None)
    return code.co_varnames[: code.co_argcount] if code else ()


class StandIn:
    """Answers for one function. It can also be called itself, in the place of what is no plain function."""

    def __init__(self, method: str, own: Any, bound: int, all_stand_ins: StandIns) -> None:
        """Bound counts the arguments that come before those of the call: one for a class method."""
        self.method = method
        self.own = own
        self.bound = bound
        self.parameters = parameters(own)
        self.all = all_stand_ins

    def __call__(self, *positional: Any, **keywords: Any) -> Any:
        return self.answer(positional, keywords)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.own, name)  # such as cache_clear

    def answer(self, positional: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        while keywords and len(positional) < len(self.parameters) and self.parameters[len(positional)] in keywords:
            positional += (keywords.pop(self.parameters[len(positional)]),)  # the reference may have other names
        arguments = positional[self.bound :], keywords
        quick = self.method, fingerprint(arguments)
        result = self.all.results.get(quick)
        if result:
            return marshal.loads(result)
        known: list[Any] = []
        try:
            text = Writer(known).lines(arguments)
        except NotPlain:
            text = ""
        answer = self.all.ask(self.method, text)
        if answer:
            try:
                result = answer.act(known)
            except NotPlain:
                pass
            else:
                if quick[1] and answer.result:
                    self.all.results[quick] = answer.result
                return result
        sys.setrecursionlimit(sys.getrecursionlimit() + EXTRA_FRAMES)
        try:
            return self.own(*positional, **keywords)
        finally:
            sys.setrecursionlimit(sys.getrecursionlimit() - EXTRA_FRAMES)


class StandIns:
    def __init__(self, loader: Loader, channel: Channel, rubric: dict[str, tuple[str, str]]) -> None:
        """The rubric has each method's module or class, and its name there."""
        self.loader = loader
        self.channel = channel
        self.rubric = rubric
        self.methods: list[str] = []
        self.lock = _thread.allocate_lock()
        self.answers: dict[tuple[str, str], Answer | None] = {}
        self.results: dict[tuple[str, bytes | None], bytes] = {}
        """Has the result of each call that does nothing else, by the fingerprints of both."""

    def choose(self, methods: list[str]) -> None:
        methods = [method for method in methods if method in self.rubric]
        if methods != self.methods:
            self.methods, self.loader.after_statement = methods, self.install
            self.loader.has_stand_ins = bool(methods)
            self.loader.forget()

    def reset(self) -> None:
        self.answers.clear()
        self.results.clear()

    def ask(self, method: str, arguments: str) -> Answer | None:
        with self.lock:
            if (method, arguments) not in self.answers:
                text = self.channel.ask(method, arguments)
                self.answers[method, arguments] = Answer(text, self.loader) if text and arguments else None
            return self.answers[method, arguments]

    def owner(self, method: str) -> Any:
        """Returns the module or the class that has a method of the rubric, or None."""
        name = self.rubric[method][0]
        return sys.modules.get(name) if name in self.loader.files else self.loader.find_class(name)

    def function(self, method: str) -> Any:
        owner = self.owner(method) if method in self.rubric else None
        if owner is None:
            raise Refusal(f"there is no {method}", method)
        return member(owner, self.rubric[method][1])

    def find(self, method: str) -> tuple[Any, str, Any]:
        """Returns a method's owner, its name there, and what has that name by now, or None."""
        owner, name = self.owner(method), self.rubric[method][1]
        name = name if hasattr(owner, name) else "_" + name
        return owner, name, getattr(owner, name, None) if owner else None

    def install(self) -> None:
        """Gives stand-ins to the functions that have been defined by now."""
        for method in self.methods:
            owner, name, found = self.find(method)
            function: Any = getattr(found, "__func__", found)
            if not callable(function) or isinstance(function, type) or stands_in_for(function) == method:
                continue
            # After g = f, where both are marked, g is a caller of f, and only that name gets its stand-in.
            borrowed = any(self.find(other)[2] is found for other in self.rubric if other != method)
            if type(function) is Function and function.__code__.co_filename in self.loader.sources and not borrowed:
                stand_in = StandIn(method, function, int(function is not found), self)
                stand_in.own = redirect(function, stand_in)
            elif not isinstance(owner, type) or isinstance(vars(owner).get(name), staticmethod):
                stand_in = StandIn(method, found, 0, self)  # a cache, say, has no code to be replaced
                setattr(owner, name, stand_in)
                for names in [] if borrowed else map(vars, self.loader.loaded):
                    names.update({alias: stand_in for alias, value in names.items() if value is found})
