"""Notices when a run has changed what the submission's modules keep between calls."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

MAX_WATCHED = 2000
Function: Any = type(lambda: None)


class Settings:
    """The settings of the process that a call may change."""

    def __init__(self) -> None:
        self.folder, self.recursion_limit = os.getcwd(), sys.getrecursionlimit()

    def restore(self) -> None:
        sys.setrecursionlimit(self.recursion_limit)
        try:
            os.chdir(self.folder)
        except OSError:  # only a call that needs the folder should fail
            return


class Snapshot:
    """Shallow copies of the globals, class attributes and default arguments, and of the containers that they reach.

    It misses what is kept in closures, in slots and past MAX_WATCHED. For those trenta asks for fresh modules.
    """

    def __init__(self, modules: list[ModuleType]) -> None:
        own = {module.__name__ for module in modules}
        self.watched: list[Any] = []
        queue: list[Any] = [vars(module) for module in modules]
        seen = {id(vars(module).get("__builtins__")) for module in modules}
        for value in queue:
            if id(value) in seen or len(self.watched) == MAX_WATCHED:
                continue
            seen.add(id(value))
            cls = type(value)
            if isinstance(value, (dict, list, set, bytearray)) or cls.__name__ in ("deque", "mappingproxy"):
                self.watched.append(value)
                queue += value.values() if hasattr(value, "values") else value
            elif isinstance(value, tuple):
                queue += value
            elif cls is Function and value.__module__ in own:
                queue += [value.__defaults__, value.__kwdefaults__]
            elif (value.__module__ if isinstance(value, type) else cls.__module__) in own:
                queue.append(getattr(value, "__dict__", None))
        self.copies = [value.copy() for value in self.watched]
        self.settings = Settings()

    def changed(self) -> bool:
        return differs(self.copies, self.watched)


def differs(before: list[Any], after: list[Any]) -> bool:
    """Compares containers with their shallow copies, which is quick, since identical elements are not looked into."""
    try:
        return before != after
    except Exception:  # from an __eq__, which is asked only about an element that was replaced
        return True
