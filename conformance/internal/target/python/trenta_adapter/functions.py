"""The functions that expressions may call beside the submission. trenta has checked their numbers of arguments."""

from __future__ import annotations

import os
import sys

from .channel import fields
from .evaluate import Scope, call, parse
from .values import Refusal, StatePrinter, brief, describe, lineage, literal, plain, simplify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from .evaluate import Node

UNKNOWN = "?"
MAX_CELLS = 1000 * 1000
MAX_READ = 2 << 20


def file(name: str, text: Any) -> str:
    os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
    with open(name, "w", encoding="utf-8", newline="") as out:
        out.write(plain(text))
    return name


def absent(name: str) -> str:
    os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
    if os.path.isfile(name):
        os.remove(name)
    return name


def read(name: str) -> str | None:
    if not os.path.isfile(name):
        return None
    with open(name, encoding="utf-8", errors="replace", newline="") as source:
        return source.read(MAX_READ)


def numbers(value: Any) -> str:
    """Lists an object's whole-number attributes as name=value, space-separated."""
    attributes = getattr(value, "__dict__", {})
    return " ".join(f"{name}={simplify(n)}" for name, n in attributes.items() if type(simplify(n)) is int)


def point(text: str) -> tuple[int, ...]:
    """Reads x,y."""
    return tuple(map(int, text.split(",")))


def points(value: Any) -> str:
    """Writes a pair as x,y, and a list of pairs with semicolons between them."""

    def is_pair(pair: Any) -> bool:
        pair = simplify(pair)
        return type(pair) in (tuple, list) and len(pair) == 2 and all(isinstance(simplify(n), (int, float)) for n in pair)

    pairs = [value] if is_pair(value) else simplify(value)
    if not isinstance(pairs, (tuple, list)) or not all(map(is_pair, pairs)):
        return brief(value)  # which equals no right answer
    return ";".join(",".join(plain(n).removesuffix(".0") for n in pair) for pair in pairs)


def pick(scope: Scope, subject: Node, *table: Node) -> Any:
    """Takes key, result, ..., otherwise. A key is a value to equal, or a class to be of."""
    value = scope.evaluate(subject)
    for key, result in zip(table[::2], table[1::2]):
        if key[1] in lineage(type(value)) if key[0] == "class" else plain(scope.evaluate(key)) == plain(value):
            return scope.evaluate(result)
    return scope.evaluate(table[-1]) if len(table) % 2 else UNKNOWN


def grid(scope: Scope, height: Node, width: Node, body: Node) -> str:
    """Evaluates the body for each x and y, and returns the first characters of its results, a row a line."""
    rows, cols = map(simplify, scope.values([height, width]))
    if not isinstance(rows, int) or not isinstance(cols, int) or max(rows, rows * cols) > MAX_CELLS:
        raise Refusal(f"the board claims to be {brief(rows)} by {brief(cols)}")
    drawing = []
    for y in range(rows):
        for x in range(cols):
            scope.variables.update(x=x, y=y)
            symbol = scope.evaluate(body)
            drawing.append((symbol + UNKNOWN)[0] if isinstance(symbol, str) else UNKNOWN)
        drawing.append("\n")
    return "".join(drawing)


def unchanged(scope: Scope, node: Node) -> Any:
    """Makes a call, and notes its name and each argument before and after it, for trenta to compare."""
    name, function, positional, keywords = scope.prepare(node)
    arguments = [*positional, *keywords.values()]
    before = [literal(argument, StatePrinter()) for argument in arguments]
    result = call(name, function, positional, keywords)
    pairs = [f"{text}\t{literal(argument, StatePrinter())}" for text, argument in zip(before, arguments)]
    scope.arguments.append("\t".join([name, *pairs]))
    return result


def printed(scope: Scope, node: Node) -> str:
    with scope.loader.console.screen as data:
        scope.evaluate(node)
        sys.stdout.flush()  # the submission may have put a buffer there
    return data.decode(errors="replace")


def typed(scope: Scope, text: Node, node: Node) -> Any:
    console = scope.loader.console
    console.type("".join(line + "\n" for line in plain(scope.evaluate(text)).splitlines()))
    try:
        return scope.evaluate(node)
    finally:
        console.type("")


# trenta works these out.
ASKED = ("part", "cells", "unframe", "encode")
# These get their arguments as nodes.
FORMS: dict[str, Callable[..., Any]] = {f.__name__: f for f in (pick, grid, unchanged, printed, typed)}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{f.__name__: f for f in (file, absent, read, numbers, point, points)},
    **{f.__name__: f for f in (len, str, list, tuple, set, sorted)},
    "length": len,
    "number": int,
}


def apply(scope: Scope, name: str, parts: list[Node]) -> Any:
    if name in FORMS:
        return FORMS[name](scope, *parts)
    if name in ASKED:
        return scope.evaluate(parse(fields(scope.channel.ask("!" + name, describe(scope.values(parts)))), 1))
    if name not in FUNCTIONS:
        raise Refusal(f"there is no function {name} for Python", name)
    arguments = scope.values(parts)
    try:
        return FUNCTIONS[name](*arguments)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        raise Refusal(f"cannot take {name} of {brief(arguments[0])}") from None
