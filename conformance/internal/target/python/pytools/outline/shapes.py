"""The shapes of values, from annotations, from examples and from the code that uses them."""

from __future__ import annotations

import ast
import contextlib
import enum
import json
import math
import types
import typing
from collections import abc
from typing import Any

Shape = dict[str, Any]
UNKNOWN: Shape = {"Kind": ""}
KINDS: dict[Any, str] = {
    bool: "bool",
    int: "int",
    float: "double",
    str: "text",
    tuple: "tuple",
    **dict.fromkeys([list, abc.Sequence, abc.MutableSequence, abc.Iterable, abc.Collection], "list"),
    **dict.fromkeys([set, frozenset, abc.Set], "set"),
    **dict.fromkeys([dict, abc.Mapping], "dict"),
}
TEXT_METHODS = set(dir(str)) - set(dir(list))
KEEPERS = {"add", "append", "appendleft", "count", "discard", "get", "index", "insert", "pop", "remove"}
MAX_DEPTH = 6


def literal(value: Any, depth: int = 0) -> str:
    """Writes plain data as a suite does. It gives no text for anything else."""
    if value is None or type(value) in (bool, int, str) or type(value) is float and math.isfinite(value):
        return json.dumps(value, ensure_ascii=False)
    if type(value) not in (list, tuple, set, dict) or depth > MAX_DEPTH:
        return ""
    items = [[literal(part, depth + 1) for part in (item if type(value) is dict else [item])] for item in pairs(value)]
    if not all(all(item) for item in items):
        return ""
    text = ", ".join(": ".join(item) for item in items)
    if type(value) is tuple:
        return f"({text},)" if len(value) == 1 else f"({text})"
    return f"[{text}]" if type(value) is list else f"{{{text}}}" if value or type(value) is dict else "set()"


def pairs(value: Any) -> Any:
    return value.items() if isinstance(value, dict) else sorted(value, key=repr) if isinstance(value, set) else value


def merged(shapes: list[Shape]) -> Shape:
    """Returns the first shape that is known, with what the others know of its parts."""
    known = [shape for shape in shapes if shape["Kind"]]
    if not known:
        return UNKNOWN
    first = known[0]
    alike = [shape for shape in known if shape["Kind"] == first["Kind"] and shape.get("Parts")]
    if first["Kind"] == "tuple" and len({len(shape["Parts"]) for shape in alike}) > 1:
        return {"Kind": "tuple", "Repeats": True, "Parts": [merged([part for shape in alike for part in shape["Parts"]])]}
    parts = [merged(list(column)) for column in zip(*(shape["Parts"] for shape in alike))]
    return {**first, "Parts": parts, "Nullable": any(shape.get("Nullable") for shape in shapes)}


def of_class(cls: type) -> Shape:
    if issubclass(cls, enum.Enum):
        return {"Kind": "choice", "Values": [f"{cls.__name__}.{member.name}" for member in cls]}
    if cls.__module__ in ("builtins", "typing", "collections.abc"):
        return UNKNOWN
    return {"Kind": "object", "Class": cls.__name__}


def of_value(value: Any, depth: int = 0) -> Shape:
    kind = KINDS.get(type(value))
    if value is None:
        return {"Kind": "", "Nullable": True}
    if kind is None or depth > MAX_DEPTH:
        return of_class(type(value))
    if kind not in ("list", "set", "dict", "tuple"):
        return {"Kind": kind}
    columns = [[item] for item in value] if kind == "tuple" else [value, value.values()] if kind == "dict" else [value]
    return {"Kind": kind, "Parts": [merged([of_value(item, depth + 1) for item in column]) for column in columns]}


def of_type(hint: Any) -> Shape:
    origin, args = typing.get_origin(hint) or hint, typing.get_args(hint)
    if origin is typing.Literal:
        return {"Kind": "choice", "Values": [literal(arg) for arg in args]}
    if origin in (typing.Union, getattr(types, "UnionType", typing.Union)):
        return {**merged([of_type(arg) for arg in args]), "Nullable": type(None) in args}
    if isinstance(hint, typing.TypeVar):
        return {"Kind": "int"}
    if origin not in KINDS:
        return of_class(origin) if isinstance(origin, type) else UNKNOWN
    return {"Kind": KINDS[origin], "Repeats": ... in args, "Parts": [of_type(arg) for arg in args if arg is not ...]}


def of_annotation(function: Any, name: str) -> Shape:
    hint = function.__annotations__.get(name)
    with contextlib.suppress(Exception):  # it names what only a type checker knows
        while isinstance(hint, (str, typing.ForwardRef)):
            hint = eval(hint if isinstance(hint, str) else hint.__forward_arg__, {**vars(typing), **function.__globals__})
        return of_type(hint)
    return UNKNOWN


def of_use(code: ast.AST, name: str) -> Shape:
    """Tells a whole number by its arithmetic, and a text by its methods."""

    def named(node: ast.AST) -> bool:
        return isinstance(node, ast.Name) and node.id == name

    def whole(node: ast.AST) -> bool:
        return isinstance(node, ast.Constant) and type(node.value) is int

    for node in ast.walk(code):
        if isinstance(node, ast.Attribute) and named(node.value) and node.attr in TEXT_METHODS:
            return {"Kind": "text"}
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "range" and any(map(named, node.args)):
            return {"Kind": "int"}
        sides: list[ast.expr] = []
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
        elif isinstance(node, ast.BinOp) and not isinstance(node.op, ast.Mult):  # which also repeats a list
            sides = [node.left, node.right]
        if any(map(named, sides)) and any(map(whole, sides)):
            return {"Kind": "int"}
    return UNKNOWN


def is_only_kept(method: ast.AST, name: str) -> bool:
    """Says whether a method only puts an argument into a collection, or looks for it there, so that any value will do."""
    kept: list[ast.expr] = []
    for node in ast.walk(method):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in KEEPERS:
            kept += node.args
        elif isinstance(node, ast.Compare):
            kept += [node.left, *(side for side, op in zip(node.comparators, node.ops) if isinstance(op, ast.Eq))]
        elif isinstance(node, ast.Subscript):
            kept.append(node.slice)
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript):
            kept.append(node.value)
    uses = [node for node in ast.walk(method) if isinstance(node, ast.Name) and node.id == name]
    return bool(uses) and all(use in kept for use in uses)
