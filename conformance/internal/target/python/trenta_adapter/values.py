"""Values on their way to the kit. They are written as in a suite, and without running the submission's code."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_DEPTH = 12
MAX_TEXT = 4 << 20
KINDS: dict[type, str] = {
    type(None): "null",
    bool: "bool",
    int: "int",
    float: "double",
    str: "string",
    list: "list",
    tuple: "tuple",
    set: "set",
    frozenset: "set",
    dict: "dict",
}
ESCAPES = {code: f"\\u{code:04x}" for code in range(32)} | {
    ord(char): "\\" + letter for char, letter in zip('\n\r\t"\\', 'nrt"\\')
}


class Refusal(Exception):
    """Says that an expression cannot be evaluated on this submission, which has raised nothing.

    It has a member if that is missing, and none if a value cannot be used.
    """

    def __init__(self, message: str, member: str = "") -> None:
        super().__init__(message)
        self.member = member


def simplify(value: Any) -> Any:
    """Returns the built-in value that stands for another, such as the tuple for a named tuple, or else the same."""
    cls = type(value)
    for base in cls.__mro__:
        if base in KINDS and base is not str:
            return base(value)
    if isinstance(value, str):
        return "".join(value)
    if "enum" in sys.modules and isinstance(value, sys.modules["enum"].Enum):
        return value.name
    if cls.__module__ == "numpy" and hasattr(value, "tolist"):
        return value.tolist()
    if cls is range or (cls.__module__, cls.__name__) == ("collections", "deque"):
        return list(value)
    return value


def lineage(cls: type) -> list[str]:
    return [base.__name__ for base in cls.__mro__]


def literal(value: Any, inside: tuple[int, ...] = (), attributes: bool = False) -> str:
    """Writes a value. Inside are the ids of those that hold it. With attributes, an object's are written too."""
    cls = type(value)
    if cls is str:
        return f'"{value}"' if value.isalnum() else f'"{value.translate(ESCAPES)}"'
    if cls is int or cls is float:
        return repr(value)
    if cls is bool:
        return "true" if value else "false"
    if value is None:
        return "null"
    if id(value) in inside or len(inside) > MAX_DEPTH:
        return "..."
    inside += (id(value),)
    if cls in KINDS:
        return collection(value, inside, attributes)
    simple = simplify(value)
    if simple is not value:
        return literal(simple, inside, attributes)
    if attributes and not callable(value):
        slots = {name: getattr(value, name, None) for name in getattr(cls, "__slots__", ())}
        return cls.__name__ + literal({**slots, **getattr(value, "__dict__", {})}, inside, attributes)
    return "a " + cls.__name__


def collection(value: Any, inside: tuple[int, ...], attributes: bool) -> str:
    kind = KINDS[type(value)]
    if kind == "dict":
        parts = [f"{literal(k, inside, attributes)}: {literal(v, inside, attributes)}" for k, v in value.items()]
    else:
        parts = [literal(element, inside, attributes) for element in value]
    if kind == "list":
        return "[" + ", ".join(parts) + "]"
    if kind == "tuple":
        return "(" + ", ".join(parts) + (",)" if len(parts) == 1 else ")")
    return "{" + ", ".join(sorted(parts)) + "}" if parts or kind == "dict" else "set()"


def plain(value: Any) -> str:
    """Writes a value as the text of a reply."""
    if type(value) not in KINDS:
        value = simplify(value)
    text = value if type(value) is str else literal(value)
    if len(text) > MAX_TEXT:
        raise Refusal(f"the result takes more than {MAX_TEXT >> 20} MiB to write")
    return text


def describe(value: Any) -> str:
    """Returns a value's kind, a colon and its text. That of an object or a class is the words that fit it."""
    if type(value) not in KINDS:
        value = simplify(value)
    kind = KINDS.get(type(value))
    if kind:
        return "null:" if value is None else f"{kind}:{plain(value)}"
    if isinstance(value, type):
        modifier = "abstract" if getattr(value, "__abstractmethods__", None) else "concrete"
        return "class:" + " ".join([modifier, *lineage(value)])
    return "object:" + " ".join(lineage(type(value)))


def brief(value: Any) -> str:
    """Writes a value for a message."""
    return "None" if value is None else literal(value)[:200]
