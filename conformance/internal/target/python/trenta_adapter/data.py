"""Plain data on its way from one process to another, for stand-ins. It is parsed, and never run.

A value takes two lines. The first is the value as a suite writes it, but that one of another class than it counts as has
that name around it: Counter({"a": 1}). The second has a number for each list, dict and set in the first, the same number
for the same object. So a call's answer can name the objects among its arguments, and those are changed in place.
"""

from __future__ import annotations

import _ast
import sys

from .values import ATOMS, KINDS, MAX_DEPTH, bracket, literal, simplify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Callable

MAX_CONTAINERS = 200_000
WORDS = {"null": None, "true": True, "false": False, "inf": float("inf"), "nan": float("nan")}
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


class Reader:
    def __init__(self, known: list[Any], changes: bool, find_class: Callable[[str], Any]) -> None:
        """Known are the containers that have numbers already. With changes, they get the contents that are read."""
        self.containers = dict(enumerate(known))
        self.changes = changes
        self.find_class = find_class
        self.order: Iterator[str] = iter(())

    def lines(self, text: str, order: str) -> Any:
        self.order = iter(order.split())
        try:
            tree: Any = compile(text, "", "eval", _ast.PyCF_ONLY_AST, dont_inherit=True)
            return self.read(tree.body)
        except Exception as error:  # the other process may have written anything
            raise NotPlain(f"a value cannot be made here: {error}") from None

    def read(self, node: Any) -> Any:
        if type(node) is _ast.Constant:
            return node.value
        if type(node) is _ast.Name:
            return WORDS[node.id]
        if type(node) is _ast.UnaryOp:
            return -self.read(node.operand)
        name, inner = "", node
        if type(node) is _ast.Call and node.args:
            name, inner = getattr(node.func, "id", ""), node.args[-1]
        numbered = name != "frozenset" and type(inner) in (_ast.List, _ast.Dict, _ast.Set, _ast.Call)
        number = int(next(self.order)) if numbered else None
        value = self.contents(inner)
        if name:
            value = self.convert(name, value, node.args[0])
        if number is None:
            return value
        container = self.containers.setdefault(number, value)
        if container is not value and self.changes:
            fill(container, value)
        return container

    def contents(self, node: Any) -> Any:
        if type(node) is _ast.List:
            return [self.read(element) for element in node.elts]
        if type(node) is _ast.Tuple:
            return tuple([self.read(element) for element in node.elts])
        if type(node) is _ast.Dict:
            return {self.read(key): self.read(value) for key, value in zip(node.keys, node.values)}
        if type(node) is _ast.Set:
            return {self.read(element) for element in node.elts}
        return set() if type(node) is _ast.Call else self.read(node)

    def convert(self, name: str, value: Any, first: Any) -> Any:
        """Returns the object of a class that a value stands for. Without such a class, a collection or a number will do."""
        if name == "frozenset":
            return frozenset(value)
        if name in ("deque", "Counter", "OrderedDict"):
            return getattr(__import__("collections"), name)(value)
        if name == "defaultdict":
            return __import__("collections").defaultdict(FACTORIES[first.id], value)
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
