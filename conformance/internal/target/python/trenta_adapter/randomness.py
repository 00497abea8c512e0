"""Makes a submission's random numbers depend on its run's seed alone."""

from __future__ import annotations

import os
import sys
import time
from importlib.machinery import PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any

LIBRARIES = ("random", "numpy.random")
IMPORT_SEED = 0
CLOCK_SLACK = 2


def is_clock(seed: Any) -> bool:
    """Reports whether a seed is the time, in seconds or in a decimal part of them."""
    now = time.time()
    return isinstance(seed, (int, float)) and any(
        (now - CLOCK_SLACK) * scale < seed < (now + CLOCK_SLACK) * scale for scale in (1, 1e3, 1e6, 1e9)
    )


class Randomness:
    """Takes the place of the system's entropy, and seeds each library that has a generator of its own.

    It is a finder, since a library is imported only if the submission does so, which may be in any call.
    """

    def __init__(self) -> None:
        self.seed = IMPORT_SEED
        self.draws = 0
        self.libraries: dict[str, Any] = {}
        self.importing = False
        self.kept: dict[Any, Any] = {}
        """Has the generators that the submission's import made or seeded, each with its state if it chose the seed."""
        setattr(os, "urandom", self.entropy)
        for name in LIBRARIES:
            if name in sys.modules:
                self.adopt(sys.modules[name])

    def entropy(self, size: int) -> bytes:
        import _random

        self.draws += 1
        bits: int = _random.Random(self.draws << 64 | self.seed).getrandbits(8 * size)
        return bits.to_bytes(size, "little")

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in LIBRARIES else None
        if spec and spec.loader:
            run = spec.loader.exec_module

            def exec_module(module: ModuleType) -> None:
                draws = self.draws
                run(module)
                self.draws = draws
                self.adopt(module)

            setattr(spec.loader, "exec_module", exec_module)
        return spec

    def adopt(self, library: Any) -> None:
        self.libraries[library.__name__] = library
        library.seed(self.seed % 2**32)
        if library.__name__ != "random":
            return
        original = library.Random.seed

        def seed(generator: Any, a: Any = None, version: int = 2) -> None:
            chosen = a is not None and not is_clock(a)
            original(generator, a if chosen else int.from_bytes(self.entropy(8), "little"), version)
            if self.importing:
                self.kept[generator] = chosen or None

        library.Random.seed, library.seed, library._urandom = seed, seed.__get__(library._inst), self.entropy
        self.libraries["random"] = library._inst

    def begin_import(self) -> None:
        self.kept.clear()
        self.start(IMPORT_SEED)
        self.importing = True

    def end_import(self, modules: list[ModuleType]) -> None:
        self.importing = False
        self.kept = {generator: chosen and generator.getstate() for generator, chosen in self.kept.items()}
        if "numpy.random" in self.libraries:
            kind = self.libraries["numpy.random"].Generator
            found = [value.bit_generator for module in modules for value in vars(module).values() if type(value) is kind]
            self.kept.update({generator: generator.state for generator in found})

    def start(self, seed: int) -> None:
        """Begins a run. A generator whose seed the submission chose is as the import left it."""
        self.seed, self.draws = seed, 0
        for library in self.libraries.values():
            library.seed(seed % 2**32)
        for generator, state in self.kept.items():
            if state is None:
                generator.seed()
            elif isinstance(state, dict):
                generator.state = state
            else:
                generator.setstate(state)

    def states(self) -> list[Any]:
        """Returns what changes whenever a number is drawn."""
        states: list[Any] = [self.draws]
        for generator in [*self.libraries.values(), *self.kept]:
            if hasattr(generator, "getstate"):
                states.append(generator.getstate())
            elif hasattr(generator, "get_state"):
                _, key, *place = generator.get_state()
                states.append((key.tobytes(), place))
            else:
                states.append(repr(generator.state))
        return states
