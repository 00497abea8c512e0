"""Imports the submission's modules, without the statements that fail or play the game."""

from __future__ import annotations

import os
import sys

from .console import Console
from .finder import Finder
from .randomness import Randomness
from .source import Source, Step
from .state import Settings, Snapshot
from .values import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, ModuleType, TracebackType
    from typing import Any

# Stands before the key of a statement from which on all are left out that use the file's own functions.
AND_LATER = "+"
# Stands before the key of a statement that raised an exception, as it may not if a function has a stand-in.
RAISED = "?"


def codes(error: BaseException) -> list[tuple[CodeType, int]]:
    """Returns the code and the line of each frame that an exception has left, the innermost first."""
    frames = []
    step: TracebackType | None = error.__traceback__
    while step:
        frames.append((step.tb_frame.f_code, step.tb_lineno))
        step = step.tb_next
    return frames[::-1]


def cells(notebook: str) -> list[str]:
    """Returns the files beside a notebook into which trenta has put its code cells."""
    paths: list[str] = []
    while os.path.isfile(path := f"{notebook} cell {len(paths) + 1}"):
        paths.append(path)
    return paths


class Loader:
    def __init__(self, console: Console, root: str, files: dict[str, str], skipped: set[str]) -> None:
        """Files has each module's path from the root, or "". Skipped has the keys of statements."""
        self.console = console
        self.files = files
        self.skipped = skipped
        self.finder = Finder(root, dict(files), self.run_module)
        self.randomness = Randomness()
        self.seed = 0
        self.has_stand_ins = False
        self.settings = Settings()
        self.sources: dict[str, Source] = {}
        self.snapshot: Snapshot | None = None
        self.problems: dict[Step, BaseException] = {}
        """What each statement raised that was added to skipped."""
        self.unreadable: dict[str, SyntaxError] = {}
        """Has the error of each file that is not Python, by its name."""
        self.before_statement: Callable[[Step], None] = lambda _: None
        self.after_statement: Callable[[], None] = lambda: None

    @property
    def loaded(self) -> list[ModuleType]:
        return list(self.finder.modules.values())

    def source(self, path: str) -> Source:
        name = self.finder.name_of(path)
        if path not in self.sources:
            try:
                self.sources[path] = Source(path, name)
            except SyntaxError as error:
                self.unreadable[name] = error
                raise
        return self.sources[path]

    def run_module(self, module: ModuleType) -> None:
        path = str(module.__file__)
        if not path.lower().endswith(".ipynb"):
            self.run_source(self.source(path), module)
            return
        vars(module)["display"] = print
        for cell in cells(path):
            try:
                source = self.source(cell)
            except SyntaxError:  # a notebook's other cells run without it
                continue
            self.run_source(source, module)

    def run_source(self, source: Source, module: ModuleType) -> None:
        wary = False
        for step in source.steps:
            wary = wary or AND_LATER + step.key in self.skipped
            retry = self.has_stand_ins and step.assigns and RAISED + step.key in self.skipped
            if step.key in self.skipped and not retry or wary and source.uses_own_code(step):
                continue
            self.before_statement(step)
            try:
                exec(step.code, vars(module))
            except BaseException as error:
                self.skipped.add(step.key)
                self.problems[step] = error
            self.after_statement()

    def forget(self) -> None:
        """Makes the next call import the modules anew."""
        self.snapshot = None

    def forget_changes(self) -> bool:
        """Forgets the modules if their state has changed, and reports whether it had."""
        changed = bool(self.snapshot and self.snapshot.changed())
        if changed:
            self.forget()
        return changed

    def reset(self, seed: int, fresh: bool) -> None:
        self.seed = seed
        if fresh:
            self.forget()
        self.forget_changes()
        if self.snapshot:
            self.snapshot.settings.restore()
            self.randomness.start(seed)

    def load(self) -> None:
        self.finder.forget()
        self.settings.restore()
        self.randomness.begin_import()
        with self.console:
            for name, file in self.files.items():
                if file:
                    self.load_module(name, file)
        self.randomness.end_import(self.loaded)
        self.snapshot = Snapshot(self.loaded)
        self.randomness.start(self.seed)

    def load_module(self, name: str, file: str) -> None:
        """Imports a module's package first, as Python would, since that may import the module in its turn."""
        for module in self.finder.package(os.path.dirname(os.path.normpath(self.finder.root + file))), name:
            try:
                __import__(module)
            except SyntaxError:  # it is among the unreadable
                continue

    def module(self, name: str) -> Any:
        """Returns the module or package of a name, or None if the assignment has no such."""
        listed = [module for module in self.files if module.partition(".")[0] == name]
        if listed and not any(self.files[module] for module in listed):
            raise Refusal(f"there is no file {listed[0].replace('.', '/')}.py", name)
        if listed and name not in sys.modules:
            raise Refusal(f"{self.files[listed[0]]} cannot be imported", name)
        return sys.modules[name] if listed else None

    def module_in(self, file: str, name: str) -> Any:
        """Returns the module of any file. One that nothing has imported is None, unless it may have a name."""
        path = os.path.normpath(self.finder.root + file)
        if path not in self.finder.modules:
            if name not in file and not any(name in step.code.co_names for step in self.source(path).steps):
                return None
            own = self.finder.package(os.path.dirname(path)) + "." + os.path.basename(path).replace(".", "_")
            self.finder.files[own] = file
            with self.console:
                __import__(own)
        return self.finder.modules[path]

    def namespaces(self) -> list[dict[str, Any]]:
        """Returns the globals of the modules, those that the assignment names first."""
        listed = [sys.modules[name] for name, file in self.files.items() if file and name in sys.modules]
        return [vars(module) for module in listed + self.loaded]

    def find_class(self, name: str) -> Any:
        """Returns the class of a name in any of the modules, or None."""
        return next((names[name] for names in self.namespaces() if isinstance(names.get(name), type)), None)

    def named(self, name: str) -> Any:
        """Returns what has a name in any of the modules."""
        for names in self.namespaces():
            if name in names:
                return names[name]
        raise Refusal(f"there is no class {name} in {' or '.join(self.files)}", name)
