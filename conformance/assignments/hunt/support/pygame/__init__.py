"""Stands in for pygame while a submission is graded. Vectors, rectangles and groups work; nothing is seen or heard."""

from __future__ import annotations

import sys
import time as clock
from types import ModuleType
from typing import Any

from . import locals as constants
from . import math as math
from . import sprite as sprite
from .locals import *  # noqa: F403
from .math import Vector2 as Vector2
from .rect import Rect


class Idle:
    """Takes any call, and does nothing."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        pass

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return Surface()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return Idle()


class Surface(Idle):
    """Is also a picture, a font or a sound."""

    def __init__(self, size: Any = (26, 26), *args: Any, **kwargs: Any) -> None:
        self.rect = Rect((0, 0), size)

    def get_size(self) -> tuple[int, int]:
        return self.rect.w, self.rect.h

    def get_width(self) -> int:
        return self.rect.w

    def get_height(self) -> int:
        return self.rect.h

    def get_rect(self, **place: Any) -> Rect:
        rect = self.rect.copy()
        for name, value in place.items():
            setattr(rect, name, value)
        return rect


class Keys:
    def __getitem__(self, key: int) -> bool:
        return False


class Screen:
    current_w = current_h = 780


class Clock(Idle):
    def tick(self, rate: float = 0) -> int:
        wait()
        return int(1000 / (rate or 60))


class error(RuntimeError):
    pass


def wait(*args: Any) -> list[Any]:
    """Takes no time. Outside any function, a wait tells the grader that this is the game's loop."""
    clock.sleep(0)
    return []


def __getattr__(name: str) -> Any:
    return getattr(constants, name) if name.isupper() or name.startswith("K_") else getattr(Idle(), name)


def add_module(name: str, **members: Any) -> None:
    module = ModuleType(f"{__name__}.{name}")
    vars(module).update(members, __getattr__=Idle().__getattr__)
    globals()[name] = sys.modules[module.__name__] = module


add_module("display", set_mode=Surface, Info=Screen)
add_module("event", get=wait, wait=wait, poll=wait)
add_module("key", get_pressed=Keys)
add_module("time", Clock=Clock, wait=wait, delay=wait, get_ticks=int)
add_module("transform", scale=lambda _, size: Surface(size), smoothscale=lambda _, size: Surface(size))
add_module("surface", Surface=Surface)
for unseen in ("color", "draw", "font", "freetype", "gfxdraw", "image", "joystick", "mask", "mixer", "mouse"):
    add_module(unseen)

Color = Idle
init = quit = Idle()
