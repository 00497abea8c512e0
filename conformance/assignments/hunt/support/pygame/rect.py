"""Rect, which computes as pygame's does."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any


def flat(args: tuple[Any, ...]) -> list[int]:
    """Returns the numbers of arguments that may come in pairs, or as one rectangle."""
    return [n for arg in args for n in ([int(arg)] if isinstance(arg, (int, float)) else flat(tuple(arg)))]


def edge(start: str, size: str, halves: int) -> Any:
    """Returns the property for a line that lies so many halves of the size from the start."""

    def offset(rect: Rect) -> int:
        return int(getattr(rect, size) * halves / 2)

    return property(lambda r: getattr(r, start) + offset(r), lambda r, n: setattr(r, start, int(n) - offset(r)))


def pair(first: str, second: str) -> Any:
    def assign(rect: Rect, value: Any) -> None:
        setattr(rect, first, value[0])
        setattr(rect, second, value[1])

    return property(lambda r: (getattr(r, first), getattr(r, second)), assign)


class Rect:
    left, centerx, right = (edge("x", "w", halves) for halves in range(3))
    top, centery, bottom = (edge("y", "h", halves) for halves in range(3))
    width, height, size = edge("w", "w", 0), edge("h", "h", 0), pair("w", "h")
    topleft, midtop, topright = (pair(x, "top") for x in ("left", "centerx", "right"))
    midleft, center, midright = (pair(x, "centery") for x in ("left", "centerx", "right"))
    bottomleft, midbottom, bottomright = (pair(x, "bottom") for x in ("left", "centerx", "right"))

    def __init__(self, *args: Any) -> None:
        self.x, self.y, self.w, self.h = flat(args)

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, int(value) if name in ("x", "y", "w", "h") else value)

    def __iter__(self) -> Iterator[int]:
        return iter((self.x, self.y, self.w, self.h))

    def __getitem__(self, i: Any) -> Any:
        return list(self)[i]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Rect, tuple, list)) and list(self) == list(other)

    def copy(self) -> Rect:
        return Rect(self)

    def move(self, *step: Any) -> Rect:
        dx, dy = flat(step)
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def move_ip(self, *step: Any) -> None:
        self.topleft = self.move(*step).topleft

    def inflate(self, *by: Any) -> Rect:
        dx, dy = flat(by)
        return Rect(self.x - int(dx / 2), self.y - int(dy / 2), self.w + dx, self.h + dy)

    def collidepoint(self, *point: Any) -> bool:
        return self.colliderect(*point, 1, 1)

    def colliderect(self, *args: Any) -> bool:
        x, y, w, h = flat(args)
        return max(x, self.x) < min(x + w, self.x + self.w) and max(y, self.y) < min(y + h, self.y + self.h)

    def collidelist(self, rects: list[Any]) -> int:
        return next((i for i, rect in enumerate(rects) if self.colliderect(rect)), -1)

    def contains(self, *args: Any) -> bool:
        x, y, w, h = flat(args)
        return self.collidepoint(x, y) and x + w <= self.x + self.w and y + h <= self.y + self.h
