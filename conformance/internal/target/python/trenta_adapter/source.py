"""A file of the submission, compiled so that each statement at its top can be run or left out by itself."""

from __future__ import annotations
import __future__

import _ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import CodeType
    from typing import Any


def statements(node: Any) -> Iterator[Any]:
    """Yields every statement within a node, the outer first."""
    for part in ("body", "handlers", "orelse", "finalbody", "cases"):
        for inner in getattr(node, part, ()):
            yield inner
            yield from statements(inner)


class Source:
    def __init__(self, path: str, name: str) -> None:
        """Name is the student's own for the file. It raises SyntaxError."""
        self.name = name
        with open(path, "rb") as file:
            text = file.read()
        try:
            tree: Any = compile(text, path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        except (ValueError, RecursionError, MemoryError) as error:  # a zero byte, or too deep a nesting
            raise SyntaxError(str(error), (path, 1, 1, "")) from None
        self.tree = tree
        self.steps: list[tuple[int, CodeType]] = []
        flag, flags = __future__.annotations.compiler_flag, 0
        for node in self.tree.body:
            code = compile(_ast.Module([node], []), path, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & flag
            self.steps.append((node.lineno, code))

    def imports(self) -> Iterator[tuple[int, str]]:
        """Yields the line and the top package of each absolute import."""
        for node in statements(self.tree):
            if isinstance(node, _ast.Import):
                yield from ((node.lineno, alias.name.partition(".")[0]) for alias in node.names)
            elif isinstance(node, _ast.ImportFrom) and node.module and not node.level:
                yield node.lineno, node.module.partition(".")[0]

    def loop_around(self, lines: set[int]) -> int:
        """Returns the line of the innermost while that holds all these lines, or else the first of them."""
        line = first = min(lines)
        for node in statements(self.tree):
            if isinstance(node, _ast.While) and node.lineno <= first and max(lines) <= (node.end_lineno or 0):
                line = node.lineno
        return line
