"""Values on their way to trenta, which are written as in a suite."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_DEPTH = 90  # a suite's values nest at most 100 deep
MAX_TEXT = 4 << 20
ATOMS: dict[type, str] = {type(None): "null", bool: "bool", int: "int", float: "double", str: "string"}
KINDS: dict[type, str] = {**ATOMS, list: "list", tuple: "tuple", set: "set", frozenset: "set", dict: "dict"}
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
    if cls in KINDS:
        return value
    for base in cls.__mro__:
        if base in KINDS:
            return "".join(value) if base is str else base(value)
    if "enum" in sys.modules and isinstance(value, sys.modules["enum"].Enum):
        return value.name
    if cls.__module__ == "numpy" and hasattr(value, "tolist"):
        return value.tolist()
    if cls is range or (cls.__module__, cls.__name__) == ("collections", "deque"):
        return list(value)
    return value


def is_iterator(value: Any) -> bool:
    """Reports whether a value is a generator, a map, a view of a dict or the like, which list() is needed for."""
    cls = type(value)
    return cls.__module__ in ("builtins", "itertools") and cls is not type and hasattr(cls, "__iter__") and cls not in KINDS


def lineage(cls: type) -> list[str]:
    return [base.__name__ for base in cls.__mro__]


def bracket(kind: str, parts: list[str]) -> str:
    if kind == "list":
        return "[" + ", ".join(parts) + "]"
    if kind == "tuple":
        return "(" + ", ".join(parts) + (",)" if len(parts) == 1 else ")")
    return "{" + ", ".join(parts) + "}" if parts or kind == "dict" else "set()"


def literal(value: Any, printer: Printer | None = None) -> str:
    cls = type(value)
    if cls is str:
        return f'"{value}"' if value.isalnum() else f'"{value.translate(ESCAPES)}"'
    if cls is int or cls is float:
        return repr(value)
    if cls is bool:
        return "true" if value else "false"
    if value is None:
        return "null"
    return (printer or Printer()).nested(value)


class Printer:
    """Writes one value that has parts. An object is object("Box", N, TEXT), where equal objects have the same N."""

    def __init__(self) -> None:
        self.inside: list[int] = []
        self.objects: list[Any] = []
        self.numbers: dict[int, int] = {}
        self.count = 0

    def nested(self, value: Any) -> str:
        if id(value) in self.inside or len(self.inside) > MAX_DEPTH:
            return "..."
        self.inside.append(id(value))
        simple = value if type(value) in KINDS else simplify(value)
        kind = KINDS.get(type(simple))
        if kind is None:
            text = self.instance(value)
        elif kind == "dict":
            text = bracket(kind, sorted([f"{literal(k, self)}: {literal(v, self)}" for k, v in simple.items()]))
        elif type(simple) in ATOMS:
            text = literal(simple)
        else:
            parts = [literal(element, self) for element in simple]
            text = bracket(kind, sorted(parts) if kind == "set" else parts)
        self.inside.pop()
        return text

    def number(self, value: Any) -> int:
        if id(value) not in self.numbers:
            others = self.objects if any("__eq__" in vars(cls) for cls in type(value).__mro__[:-1]) else []
            same = (self.numbers[id(other)] for other in others if equal(value, other))
            self.numbers[id(value)] = next(same, self.count + 1)
            self.count = max(self.count, self.numbers[id(value)])
            self.objects.append(value)
        return self.numbers[id(value)]

    def instance(self, value: Any) -> str:
        parts = [literal(type(value).__name__), str(self.number(value))]
        try:
            text = str(value)
        except Exception:  # from the submission's own __str__
            text = None
        if text is not None and " at 0x" not in text:  # an address says nothing, and differs from run to run
            parts.append(literal("".join(text)))
        return f"object({', '.join(parts)})"


class StatePrinter(Printer):
    """Writes a value with the attributes of its objects, each object once."""

    def __init__(self) -> None:
        super().__init__()
        self.seen: set[int] = set()

    def instance(self, value: Any) -> str:
        cls = type(value)
        if callable(value) or id(value) in self.seen or isinstance(value, type(sys)):
            return "a " + cls.__name__
        self.seen.add(id(value))
        slots = {name: getattr(value, name, None) for name in getattr(cls, "__slots__", ())}
        return cls.__name__ + literal({**slots, **getattr(value, "__dict__", {})}, self)


def equal(a: Any, b: Any) -> bool:
    try:
        return bool(a == b)
    except Exception:  # from the submission's own __eq__
        return False


def plain(value: Any) -> str:
    """Writes a value as the text of a reply."""
    if type(value) not in KINDS:
        value = simplify(value)
    text = value if type(value) is str else literal(value) if type(value) in KINDS else "a " + type(value).__name__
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
    return "object:" + " ".join(lineage(type(value)) + ["iterator"] * is_iterator(value))


def brief(value: Any) -> str:
    """Writes a value for a message."""
    return "None" if value is None else literal(value, StatePrinter())[:200]
