"""Expressions, as trenta sends them: kind, name and number of parts, then each part."""

from __future__ import annotations

import os
import sys

from .values import Refusal, brief, is_iterator, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from .channel import Channel
    from .loader import Loader

    Node = tuple[str, Any, list[Any]]
    """The kind, the name or a constant's value, and the parts."""
    Apply = Callable[["Scope", str, list[Node]], Any]

Module = type(sys)
FIRST_LETTER = ord("0")
CALLS = ("call", "new", "invoke")
CONSTANTS: dict[str, Callable[[str], Any]] = {
    "int": int,
    "double": float,
    "string": str,
    "char": str,
    "bool": "true".__eq__,
    "null": lambda _: None,
}


def parse(tokens: list[str], start: int) -> Node:
    stack: list[Node] = []
    backwards = iter(tokens[: start - 1 : -1])
    for count, name, kind in zip(backwards, backwards, backwards):
        if count != "0":
            n = -int(count)
            parts = stack[: n - 1 : -1]
            if kind == "packed":  # each letter of the name picks one of the parts
                kind, name, parts = "list", "", [parts[letter - FIRST_LETTER] for letter in name.encode()]
            stack[n:] = [(kind, name, parts)]
        elif kind in CONSTANTS:
            stack.append(("constant", CONSTANTS[kind](name), []))
        else:
            stack.append((kind, name, []))
    return stack[0]


class Scope:
    """The variables of a run."""

    def __init__(self, loader: Loader, channel: Channel, apply: Apply, helpers: list[list[str]]) -> None:
        """Helpers has the files in which the instructor's functions may be, each after "reference" or "support"."""
        self.loader = loader
        self.channel = channel
        self.apply = apply
        self.helpers = helpers
        self.variables: dict[str, Any] = {}
        self.arguments: list[str] = []
        """Has a line for each call that this request has made in unchanged."""

    def values(self, nodes: list[Node]) -> list[Any]:
        return [node[1] if node[0] == "constant" else self.evaluate(node) for node in nodes]

    def evaluate(self, node: Node) -> Any:
        kind, name, parts = node
        if kind == "list":
            return self.values(parts)
        if kind in CALLS:
            return call(*self.prepare(node))
        if kind == "constant":
            return name
        if kind == "var":
            return self.variables[name] if name in self.variables else self.loader.module(name)
        if kind == "fn":
            return self.apply(self, name, parts)
        if kind == "class":
            return self.loader.named(name)
        if kind == "get":
            return member(self.receiver(parts[0], name), name)
        if kind == "helper":
            value = call(*self.prepare(node))
            return list(value) if is_iterator(value) else value
        if kind == "set":
            return setattr(self.receiver(parts[0], name), name, self.evaluate(parts[1]))
        values = self.values(parts)
        if kind == "let":
            self.variables[name] = values[0]
            return values[0]
        return combine(kind, name, values)

    def prepare(self, node: Node) -> tuple[str, Any, list[Any], dict[str, Any]]:
        """Returns the name, the function, and the positional and keyword arguments of a call."""
        kind, name, parts = node
        if kind == "call":
            function, parts = member(self.receiver(parts[0], name), name), parts[1:]
        elif kind == "invoke":
            name, function, parts = called(parts[0]), self.evaluate(parts[0]), parts[1:]
            if not callable(function):
                raise Refusal(f"{name} is {brief(function)}, which cannot be called")
        else:
            function = self.loader.named(name) if kind == "new" else self.helper(name)
        positional = self.values([part for part in parts if part[0] != "kw"])
        return name, function, positional, {part[1]: self.evaluate(part[2][0]) for part in parts[len(positional) :]}

    def helper(self, name: str) -> Any:
        """Returns the instructor's function that is named as in reference.f, support.Class.f or support.module.f."""
        kind, first, *rest = name.split(".")
        for file in (file for owner, file in self.helpers if owner == kind):
            module = self.loader.module_in(file, first)
            if hasattr(module, first) and not (rest and not hasattr(getattr(module, first), rest[0])):
                found = getattr(module, first)
            elif rest and os.path.splitext(os.path.basename(file))[0] == first:
                found = module
            else:
                continue
            for part in rest:
                found = member(found, part)
            return found
        raise Refusal(f"there is no {name}", name)

    def receiver(self, node: Node, wanted: str) -> Any:
        if node[0] == "class":  # a module may start with a capital too, and hold a class of its own name
            module = self.loader.module(node[1])
            if module and (hasattr(module, wanted) or not hasattr(module, node[1])):
                return module
        value = self.evaluate(node)
        if value is None:
            raise Refusal(f"{called(node)} is None")
        return value


def called(node: Node) -> str:
    """Returns the words for a node's value in a message."""
    if node[0] in CALLS:
        return "the result of " + (node[1] or "a call")
    return str(node[1] or "an element")


def member(owner: Any, name: str) -> Any:
    """Returns an attribute, also one that is private by an underscore or two."""
    try:
        return getattr(owner, name)
    except AttributeError as error:
        if error.__traceback__ and error.__traceback__.tb_next and hasattr(type(owner), name):
            raise  # from inside a property
    cls = owner if isinstance(owner, type) else type(owner)
    for private in ["_" + name] + [f"_{base.__name__}__{name.lstrip('_')}" for base in cls.__mro__]:
        if hasattr(owner, private):
            return getattr(owner, private)
    if cls.__module__ == "builtins" and cls is not Module:
        raise Refusal(f"{brief(owner)} has no attribute {name}")
    near = [other for other in dir(owner) if other.lower().replace("_", "") == name.lower().replace("_", "")]
    hint = f"; it has {near[0]}, and the spelling matters" if near else ""
    raise Refusal(f"{owner.__name__.rpartition('.')[2] if cls is Module else cls.__name__} has no {name}{hint}", name)


def call(name: str, function: Any, positional: list[Any], keywords: dict[str, Any]) -> Any:
    try:
        return function(*positional, **keywords)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        # None of its code has run, so there is no such function that takes these arguments. A keyword is only a slip.
        raise Refusal(f"{name} cannot be called as the assignment says: {error}", "" if keywords else name) from None


def combine(kind: str, name: str, values: list[Any]) -> Any:
    if kind == "seq":
        return values[-1]
    if kind == "tuple":
        return tuple(values)
    try:
        if kind == "setof":
            return set(values)
        if kind == "dict":
            return dict(zip(values[::2], values[1::2]))
        if kind == "store":
            values[0][values[1]] = values[2]
            return None
        left, right = values
        if kind == "index":
            return left[right]
        if name == "+" and (isinstance(left, str) or isinstance(right, str)):
            return plain(left) + plain(right)
        return left + right if name == "+" else left - right
    except (TypeError, LookupError) as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        if kind == "index":
            raise Refusal(f"there is no element {brief(values[1])} in {brief(values[0])}") from None
        raise Refusal(str(error)) from None
