"""Imports the submission's modules, without the statements that play the game."""

from __future__ import annotations

import os
import sys
import time
from importlib.machinery import ModuleSpec, PathFinder

from .console import Console, Interactive
from .source import Source
from .state import Snapshot
from .values import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from types import CodeType, ModuleType, TracebackType
    from typing import Any


def interrupt(_seconds: float) -> None:
    """Takes the place of time.sleep during an import."""
    raise Interactive


def codes(error: BaseException) -> list[tuple[CodeType, int]]:
    """Returns the code and the line of each frame that an exception has left, the innermost first."""
    frames = []
    step: TracebackType | None = error.__traceback__
    while step:
        frames.append((step.tb_frame.f_code, step.tb_lineno))
        step = step.tb_next
    return frames[::-1]


class Loader:
    """A finder and loader for the files under the submission's folder."""

    def __init__(self, console: Console, root: str, files: dict[str, str], skipped: set[str]) -> None:
        """Files has each module's path from the root, or "". Skipped has statements, each as FILE:LINE."""
        self.console = console
        self.root = os.path.join(root, "")
        self.files = files
        self.skipped = skipped
        self.sources: dict[str, Source] = {}
        self.loaded: list[ModuleType] = []
        self.snapshot: Snapshot | None = None
        self.problems: dict[str, BaseException] = {}
        """What each statement raised that was added to skipped."""
        self.announce: Callable[[str], None] | None = None
        """Is told each statement before it runs."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        file = self.files.get(name)
        if file and "." not in name and not file.endswith("__init__.py"):  # it may have been saved under another name
            spec = ModuleSpec(name, None, origin=os.path.normpath(self.root + file))
            spec.has_location = True
        if spec is None or not (spec.origin or "").startswith(self.root) or not str(spec.origin).lower().endswith(".py"):
            return None
        loader: Any = self
        spec.loader = loader
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Leaves that to Python."""

    def exec_module(self, module: ModuleType) -> None:
        path = str(module.__file__)
        if path not in self.sources:
            self.sources[path] = Source(path, self.name_of(path))
        source = self.sources[path]
        self.loaded.append(module)
        for line, code in source.steps:
            place = f"{source.name}:{line}"
            if place in self.skipped:
                continue
            if self.announce:
                self.announce(place)
            try:
                exec(code, vars(module))
            except BaseException as error:
                if self.breaks_module(error, code):
                    raise
                self.skipped.add(place)
                self.problems[place] = error

    def name_of(self, path: str) -> str:
        return path.removeprefix(self.root).replace(os.sep, "/")

    def breaks_module(self, error: BaseException, statement: CodeType) -> bool:
        """Reports whether an exception would end the import on the student's machine too, and is no function's."""
        if isinstance(error, (SyntaxError, ImportError)):
            return True
        in_function = any(code.co_filename in self.sources and code.co_name != "<module>" for code, _ in codes(error))
        needs_machine = isinstance(error, OSError) or type(error).__module__ != "builtins" or "argv" in statement.co_names
        return not (self.skipped or in_function or needs_machine or isinstance(error, SystemExit))

    def reset(self, fresh: bool) -> None:
        """Makes the next call import the modules anew, if that is asked for or their state has changed."""
        if self.snapshot and (fresh or self.snapshot.changed()):
            self.snapshot = None

    def load(self) -> None:
        for module in self.loaded:
            sys.modules.pop(module.__name__, None)
        self.loaded.clear()
        keyboard, sleep = self.console.keyboard, time.sleep

        def wait(seconds: float) -> None:  # a module may keep it, by importing the name
            (interrupt if keyboard.importing else sleep)(seconds)

        keyboard.importing = True
        setattr(time, "sleep", wait)
        try:
            for name, file in self.files.items():
                if file:
                    __import__(name)
        finally:
            keyboard.importing, keyboard.prompts = False, 0
            setattr(time, "sleep", sleep)
            self.console.screen.take()
        self.snapshot = Snapshot(self.loaded)

    def module(self, name: str) -> Any:
        """Returns the module or package of a name, or None if the assignment has no such."""
        listed = [module for module in self.files if module.partition(".")[0] == name]
        if listed and not any(self.files[module] for module in listed):
            raise Refusal(f"there is no file {listed[0].replace('.', '/')}.py", name)
        return sys.modules[name] if listed else None

    def named(self, name: str) -> Any:
        """Returns the class of a name, in any of the modules."""
        for module in [sys.modules[module] for module, file in self.files.items() if file] + self.loaded:
            if name in vars(module):
                return vars(module)[name]
        raise Refusal(f"there is no class {name} in {' or '.join(self.files)}", name)
