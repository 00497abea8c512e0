"""A file of the submission, compiled so that each statement at its top can be run or left out by itself."""

from __future__ import annotations
import __future__

import _ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import CodeType
    from typing import Any

# Annotations are not evaluated, as in the newest Python, so that one which an older Python cannot read does no harm.
FLAGS = __future__.annotations.compiler_flag
IS_FUNCTION = 1  # CO_OPTIMIZED, which the body of a class lacks
DEFINITIONS = (_ast.FunctionDef, _ast.AsyncFunctionDef, _ast.ClassDef)


def statements(node: Any) -> Iterator[Any]:
    """Yields a statement and every one within it, the outer first."""
    yield node
    for part in ("body", "handlers", "orelse", "finalbody", "cases"):
        for inner in getattr(node, part, ()):
            yield from statements(inner)


def imports(node: Any) -> Iterator[tuple[int, str]]:
    """Yields the line and the top package of each absolute import within a node."""
    for inner in statements(node):
        if isinstance(inner, _ast.Import):
            yield from ((inner.lineno, alias.name.partition(".")[0]) for alias in inner.names)
        elif isinstance(inner, _ast.ImportFrom) and inner.module and not inner.level:
            yield inner.lineno, inner.module.partition(".")[0]


def split(node: Any) -> list[Any]:
    """Makes an import of several names into one for each, since they can fail apart."""
    if not isinstance(node, (_ast.Import, _ast.ImportFrom)):
        return [node]
    return [type(node)(**{**vars(node), "names": [alias]}) for alias in node.names]


def parse(text: bytes, path: str) -> Any:
    """Reads Python. A line for a notebook's shell, such as "!pip install" or "%matplotlib", does nothing."""
    lines = text.splitlines(keepends=True)
    while True:
        try:
            return compile(b"".join(lines), path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        except (ValueError, RecursionError, MemoryError) as error:  # a zero byte, or too deep a nesting
            raise SyntaxError(str(error), (path, 1, 1, "")) from None
        except SyntaxError as error:
            i = (error.lineno or 0) - 1
            code = lines[i].lstrip() if 0 <= i < len(lines) else b""
            if not (code[:1] in (b"%", b"!") and code.lstrip(b"%!")[:1].isalpha()):
                error.filename = path
                raise
            lines[i] = lines[i][: -len(code)] + b"pass\n"


def function_names(code: CodeType, prefix: str = "", within: str = "") -> Iterator[tuple[CodeType, str]]:
    """Yields all code inside some, with the name of its function or Class.method. What is nested in one goes by its name."""
    for inner in code.co_consts:
        if isinstance(inner, type(code)):
            name = within or prefix + inner.co_name
            yield inner, name
            if inner.co_name.startswith("<generic"):
                yield from function_names(inner, prefix, within)
            else:
                yield from function_names(inner, name + ".", name if inner.co_flags & IS_FUNCTION else within)


class Step:
    """A statement at the top of a file."""

    def __init__(self, source: Source, node: Any, code: CodeType) -> None:
        self.node = node
        self.code = code
        self.assigns = isinstance(node, (_ast.Assign, _ast.AnnAssign))
        self.key = f"{len(source.steps)} {source.name}:{node.lineno}"
        """Tells it from all others: its number in the file, and then its place."""


class Source:
    def __init__(self, path: str, name: str) -> None:
        """Name is the student's own for the file. It raises SyntaxError."""
        self.name = name
        with open(path, "rb") as file:
            self.tree = parse(file.read(), path)
        self.steps: list[Step] = []
        for node in (part for whole in self.tree.body for part in split(whole)):
            self.steps.append(Step(self, node, compile(_ast.Module([node], []), path, "exec", FLAGS, dont_inherit=True)))
        self.raises: list[Any] | None = None
        self.names = {code: name for step in self.steps for code, name in function_names(step.code)}

    def function_name(self, code: CodeType) -> str:
        return self.names.get(code, code.co_name)

    def uses_own_code(self, step: Step) -> bool:
        """Reports whether a statement that is no definition or assignment names a function or a class of this file."""
        defined = {node.name for node in self.tree.body if isinstance(node, DEFINITIONS)}
        return not (step.assigns or isinstance(step.node, DEFINITIONS) or defined.isdisjoint(step.code.co_names))

    def raises_at(self, line: int) -> bool:
        if self.raises is None:
            self.raises = [node for node in statements(self.tree) if isinstance(node, _ast.Raise)]
        return any(node.lineno <= line <= node.end_lineno for node in self.raises)

    def loop_around(self, lines: set[int]) -> int:
        """Returns the line of the innermost while that holds all these lines, or else the first of them."""
        line = first = min(lines)
        for node in statements(self.tree):
            if isinstance(node, _ast.While) and node.lineno <= first and max(lines) <= (node.end_lineno or 0):
                line = node.lineno
        return line
