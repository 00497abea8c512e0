"""Plain data on its way from one process to another, for stand-ins. It is parsed, and never run.

A value takes two lines. The first is the value as a suite writes it, but that one of another class than it counts as has
that name around it: Counter({"a": 1}). The second has a number for each list, dict and set in the first, the same number
for the same object. So a call's answer can name the objects among its arguments, and those are changed in place.
"""

from __future__ import annotations

import sys

from .values import ATOMS, KINDS, MAX_DEPTH, bracket, literal, simplify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Callable

MAX_CONTAINERS = 200_000
CLOSERS = {"[": "]", "(": ")", "{": "}"}
IS_ATOM = frozenset(ATOMS)
FACTORIES = {cls.__name__: cls for cls in (int, float, bool, str, list, set, dict)}


class NotPlain(Exception):
    """Says that a value cannot go to another process."""


class Writer:
    def __init__(self, known: list[Any]) -> None:
        """Known are the containers that have numbers already. It gets the others."""
        self.containers = known
        self.numbers = {id(container): i for i, container in enumerate(known)}
        self.order: list[str] = []

    def lines(self, value: Any) -> str:
        return self.write(value, 0) + "\n" + " ".join(self.order)

    def write(self, value: Any, depth: int) -> str:
        cls = type(value)
        if cls in ATOMS:
            return literal(value)
        if cls is list and IS_ATOM.issuperset(map(type, value)):  # as a board's row is
            self.number(value)
            return f"[{', '.join(map(literal, value))}]"
        simple = value if cls in KINDS else simplify(value)
        if type(simple) not in KINDS or depth > MAX_DEPTH or len(self.order) > MAX_CONTAINERS:
            raise NotPlain(f"an object of class {cls.__name__} is not plain data")
        if isinstance(simple, (list, dict, set)):
            self.number(value)
        text = literal(simple) if type(simple) in ATOMS else self.collection(simple, depth + 1)
        if cls.__name__ == "defaultdict":
            if value.default_factory not in FACTORIES.values():
                raise NotPlain("a defaultdict that calls a function is not plain data")
            text = f"{value.default_factory.__name__}, {text}"
        return text if simple is value and cls is not frozenset else f"{cls.__name__}({text})"

    def collection(self, value: Any, depth: int) -> str:
        if type(value) is dict:
            return bracket("dict", [f"{self.write(k, depth)}: {self.write(v, depth)}" for k, v in value.items()])
        kind, parts = KINDS[type(value)], [self.write(element, depth) for element in value]
        return bracket(kind, sorted(parts) if kind == "set" else parts)

    def number(self, container: Any) -> None:
        number = self.numbers.setdefault(id(container), len(self.containers))
        if number == len(self.containers):
            self.containers.append(container)
        self.order.append(str(number))


class Json:
    """The settings of Python's JSON scanner, which reads our atoms, and lists of them, many times faster than we can."""

    strict = False
    object_pairs_hook = array_hook = None
    parse_float = parse_constant = float
    parse_int = int

    def object_hook(self, _: Any) -> None:
        raise NotPlain  # a dict must get its number


class Reader:
    scan: Any = None

    def __init__(self, known: list[Any], changes: bool, find_class: Callable[[str], Any]) -> None:
        """Known are the containers that have numbers already. With changes, they get the contents that are read."""
        Reader.scan = Reader.scan or __import__("_json").make_scanner(Json())
        self.containers = dict(enumerate(known))
        self.changes = changes
        self.find_class = find_class
        self.shares = False
        """Says that a container which was read was there already."""
        self.text, self.at = "", 0
        self.order: Iterator[int] = iter(())

    def lines(self, text: str, order: str) -> Any:
        self.text, self.at, self.order = text, 0, map(int, order.split())
        try:
            return self.read()
        except Exception as error:  # the other process may have written anything
            raise NotPlain(f"a value cannot be made here: {error}") from None

    def take(self, word: str) -> bool:
        found = self.text.startswith(word, self.at)
        if found:
            self.at += len(word)
        return found

    def read(self, name: str = "", factory: str = "") -> Any:
        """Reads a value, which may stand for an object of the class that has a name."""
        opener = self.text[self.at]
        if not name and opener not in "({":
            try:
                value, self.at = self.scan(self.text, self.at)
            except Exception:  # it is no JSON
                pass
            else:
                return self.adopt(value) if opener == "[" else value
        if opener in CLOSERS or self.text.startswith("set()", self.at):
            number = next(self.order) if opener != "(" and name != "frozenset" else None
            value = set() if self.take("set()") else self.collection(opener)
        else:
            number, value = None, self.read() if name else self.word()
        value = self.convert(name, value, factory) if name else value
        return value if number is None else self.identify(number, value)

    def word(self) -> Any:
        for word in ("inf", "-inf", "nan"):
            if self.take(word):
                return float(word)
        name = self.text[self.at : self.text.index("(", self.at)]
        self.take(name + "(")
        factory = next(word for word in FACTORIES if self.take(word + ", ")) if name == "defaultdict" else ""
        value = self.read(name, factory)
        if not name.isidentifier() or not self.take(")"):
            raise NotPlain(f"{name} is no class")
        return value

    def collection(self, opener: str) -> Any:
        self.at += 1
        parts, is_dict = [], False
        while not self.take(CLOSERS[opener]):
            parts.append(self.read())
            if self.take(": "):
                is_dict = True
            elif not self.take(", "):
                self.take(",")
        if opener == "{":
            return dict(zip(parts[::2], parts[1::2])) if is_dict or not parts else set(parts)
        return parts if opener == "[" else tuple(parts)

    def adopt(self, rows: list[Any]) -> Any:
        """Numbers the lists that the scanner has read."""
        number = next(self.order)
        if list in map(type, rows):
            rows = [self.adopt(row) if type(row) is list else row for row in rows]
        return self.identify(number, rows)

    def identify(self, number: int, value: Any) -> Any:
        container = self.containers.setdefault(number, value)
        if container is not value:
            self.shares = True
            if self.changes:
                fill(container, value)
        return container

    def convert(self, name: str, value: Any, factory: str) -> Any:
        """Returns the object of a class that a value stands for. Without such a class, a collection or a number will do."""
        if name == "frozenset":
            return frozenset(value)
        if name in ("deque", "Counter", "OrderedDict"):
            return getattr(__import__("collections"), name)(value)
        if name == "defaultdict":
            return __import__("collections").defaultdict(FACTORIES[factory], value)
        if name == "ndarray" and "numpy" in sys.modules:
            return sys.modules["numpy"].array(value)
        cls = self.find_class(name)
        if hasattr(cls, "_fields"):
            return cls._make(value)
        if hasattr(cls, "__members__"):
            return cls(value) if issubclass(cls, (int, str)) else cls[value]
        if isinstance(value, str) and name != "str_":
            raise NotPlain(f"there is no enum {name}")
        return value


def fill(container: Any, contents: Any) -> None:
    if isinstance(container, (dict, set)):
        container.clear()
        container.update(contents)
    elif type(container).__name__ == "deque":
        container.clear()
        container.extend(contents)
    elif not isinstance(container, range):
        container[:] = contents
