"""Finds the files of a submission for Python's import."""

from __future__ import annotations

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType
    from typing import Any, Callable

# The submission's folder is a package of this name, so that a relative import works in any of its files.
ROOT = "_submission"


class Spec(ModuleSpec):
    parent = ""


class Finder:
    """A finder and loader. A file is one module, by however many names it is imported."""

    def __init__(self, root: str, files: dict[str, str], run: Callable[[ModuleType], None]) -> None:
        """Files has the path from the root of each module that may go by another name than its file."""
        self.root = os.path.join(root, "")
        self.files = files
        self.run = run
        self.folders: dict[str, str] = {}
        """Has the folder of each package under ROOT."""
        self.modules: dict[str, ModuleType] = {}
        """Has the module of each file that has been imported."""
        self.names: set[str] = set()

    def package(self, folder: str) -> str:
        """Returns the name of a folder's package."""
        name = ROOT
        if len(folder) >= len(self.root):
            name = self.package(os.path.dirname(folder)) + "." + os.path.basename(folder).replace(".", "_")
        self.folders[name] = folder
        return name

    def locate(self, name: str, path: Sequence[str] | None) -> tuple[str | None, list[str] | None]:
        """Returns a module's file, and its folders if it is a package."""
        file = self.files.get(name)
        if file and not file.endswith("__init__.py"):
            return os.path.normpath(self.root + file), None
        found = None if name == ROOT else PathFinder.find_spec(name, path)
        if found:
            return found.origin, list(found.submodule_search_locations or ()) or None
        if name in self.folders:
            init = os.path.join(self.folders[name], "__init__.py")
            return init if os.path.isfile(init) else None, [self.folders[name]]
        return None, None

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        file, folders = self.locate(name, path)
        if not os.path.join(file or (folders or [""])[0], "").startswith(self.root):
            return None
        self.names.add(name)
        if file and not file.lower().endswith((".py", ".ipynb")):
            return None
        loader: Any = self if file else None
        spec = Spec(name, loader, origin=file)
        spec.has_location, spec.submodule_search_locations = bool(file), folders
        spec.parent = self.package(os.path.dirname(file)) if file else name
        return spec

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return self.modules.get(str(spec.origin))

    def exec_module(self, module: ModuleType) -> None:
        file = str(module.__file__)
        if file not in self.modules:
            self.modules[file] = module
            try:
                self.run(module)
            except BaseException:
                del self.modules[file]
                raise

    def forget(self) -> None:
        for name in self.names:
            sys.modules.pop(name, None)
        self.modules.clear()

    def name_of(self, path: str) -> str:
        """Returns the student's own name for a file."""
        return path.removeprefix(self.root).replace(os.sep, "/")
