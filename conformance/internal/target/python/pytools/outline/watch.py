"""Imports a solution without starting its program, and records the calls that its examples make."""

from __future__ import annotations

import _thread
import ast
import contextlib
import copy
import dataclasses
import doctest
import importlib.abc
import importlib.machinery
import io
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

STATEMENT_SECONDS = 10
MAX_CALLS = 30


@dataclasses.dataclass
class Module:
    name: str
    tree: ast.Module
    loaded: ModuleType
    is_test: bool


@dataclasses.dataclass
class Calls:
    """The arguments of each function's calls, those of them that an example makes itself, and the results."""

    arguments: dict[CodeType, list[dict[str, Any]]] = dataclasses.field(default_factory=dict)
    direct: dict[CodeType, list[dict[str, Any]]] = dataclasses.field(default_factory=dict)
    results: dict[CodeType, list[Any]] = dataclasses.field(default_factory=dict)


def run(statement: ast.stmt, file: str, names: dict[str, Any]) -> None:
    """Runs a statement, which may fail, print, ask for input or never end."""
    timer = threading.Timer(STATEMENT_SECONDS, _thread.interrupt_main)
    timer.start()
    with contextlib.suppress(BaseException), contextlib.redirect_stdout(io.StringIO()):
        exec(compile(ast.Module([statement], []), file, "exec"), names)
    timer.cancel()


class Loader(importlib.machinery.SourceFileLoader):
    """Runs only a module's definitions. Their annotations stay text, as this file's own do."""

    def exec_module(self, module: ModuleType) -> None:
        for statement in ast.parse(self.get_data(self.path), self.path).body:
            if not isinstance(statement, (ast.Expr, ast.While, ast.Assert)):
                run(statement, self.path, vars(module))


def load_modules() -> list[Module]:
    root = Path.cwd()
    files = [file for file in sorted(root.rglob("*.py")) if file.stem != "__main__"]
    trees = {file: ast.parse(file.read_bytes(), str(file.relative_to(root))) for file in files}
    own = importlib.machinery.FileFinder.path_hook((Loader, [".py"]))

    def hook(path: str) -> importlib.abc.PathEntryFinder:
        if not Path(path).is_relative_to(root):
            raise ImportError
        return own(path)

    sys.path_hooks.insert(0, hook)
    sys.path[0] = str(root)
    modules = []
    for file, tree in trees.items():
        name = ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        if not all(part.isidentifier() for part in name.split(".")):
            sys.exit(f"{file.relative_to(root)} cannot be imported; name it with letters, digits and underscores only")
        if not getattr(sys.modules.get(name), "__file__", "").startswith(str(root)):
            sys.modules.pop(name, None)  # one of the same name that this program uses
        is_test = file.stem.startswith("test") or file.stem.endswith(("_test", "_tests")) or file.stem == "conftest"
        modules.append(Module(name, tree, importlib.import_module(name), is_test))
    return modules


def holds_examples(block: ast.stmt) -> bool:
    return not isinstance(block, (ast.FunctionDef, ast.ClassDef)) or block.name.lower().startswith(("test", "main"))


def simple_statements(body: list[ast.stmt], top: bool) -> Iterator[ast.stmt]:
    """Finds the examples among a module's statements, and in its tests and its main."""
    for statement in body:
        if isinstance(statement, (ast.Assert, ast.Expr)) or isinstance(statement, ast.Assign) and not top:
            calls = [n for n in ast.walk(statement) if isinstance(n, ast.Call)]
            if isinstance(statement, ast.Assign) or any(call.args for call in calls):  # a bare call may open a window
                yield statement
        elif isinstance(statement, (ast.If, ast.With, ast.FunctionDef, ast.ClassDef)) and holds_examples(statement):
            yield from simple_statements(statement.body, False)


def examples_of(module: Module) -> Iterator[list[ast.stmt]]:
    """Each list of statements shares its variables."""
    yield list(simple_statements(module.tree.body, True))
    for node in ast.walk(module.tree):
        if isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef)):
            with contextlib.suppress(SyntaxError, ValueError):  # a doctest that is badly written
                examples = doctest.DocTestParser().get_examples(ast.get_docstring(node) or "")
                yield [statement for example in examples for statement in ast.parse(example.source).body]


class Asserts:
    """Stands for a test case, so that the arguments of its assertions are evaluated."""

    def __getattr__(self, name: str) -> Any:
        return lambda *args: None


def watch_examples(modules: list[Module]) -> Calls:
    calls, root = Calls(), str(Path.cwd())

    def note(frame: FrameType, event: str, value: Any) -> None:
        code = frame.f_code
        if not code.co_filename.startswith(root):
            return
        direct = frame.f_back is not None and frame.f_back.f_code.co_filename == "<example>"
        with contextlib.suppress(Exception):  # a value that cannot be copied
            if event == "return" and len(calls.results.setdefault(code, [])) < MAX_CALLS:
                calls.results[code].append(value)
            elif event == "call" and (direct or len(calls.arguments.get(code, [])) < MAX_CALLS):
                arguments = copy.deepcopy(dict(frame.f_locals))
                calls.arguments.setdefault(code, []).append(arguments)
                if direct:
                    calls.direct.setdefault(code, []).append(arguments)

    for module in modules:
        for statements in examples_of(module):
            names = {**vars(module.loaded), "self": Asserts()}
            for statement in statements:
                sys.setprofile(note)
                run(statement, "<example>", names)
                sys.setprofile(None)
    return calls
