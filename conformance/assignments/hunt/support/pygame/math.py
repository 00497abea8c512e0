"""Vector2, which computes as pygame's does."""

from __future__ import annotations

from cmath import phase, rect
from collections.abc import Iterator
from math import degrees, hypot, radians
from typing import Any

EPSILON = 1e-6


class Vector2:
    def __init__(self, x: Any = 0, y: Any = None) -> None:
        self.update(x, y)

    def update(self, x: Any = 0, y: Any = None) -> None:
        if y is None:
            x, y = (x, x) if isinstance(x, (int, float)) else x
        self.x, self.y = float(x), float(y)

    @property
    def xy(self) -> Vector2:
        return self.copy()

    @xy.setter
    def xy(self, other: Any) -> None:
        self.update(other)

    def __len__(self) -> int:
        return 2

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __getitem__(self, i: Any) -> Any:
        return [self.x, self.y][i]

    def __setitem__(self, i: int, value: float) -> None:
        setattr(self, "xy"[i], float(value))

    def __repr__(self) -> str:
        return f"[{self.x:g}, {self.y:g}]"

    def __bool__(self) -> bool:
        return bool(self.x or self.y)

    def __eq__(self, other: Any) -> bool:
        is_pair = isinstance(other, (Vector2, tuple, list)) and len(other) == 2
        return is_pair and bool(abs(self.x - other[0]) < EPSILON and abs(self.y - other[1]) < EPSILON)

    def __neg__(self) -> Vector2:
        return Vector2(-self.x, -self.y)

    def __add__(self, other: Any) -> Vector2:
        return Vector2(self.x + other[0], self.y + other[1])

    def __sub__(self, other: Any) -> Vector2:
        return Vector2(self.x - other[0], self.y - other[1])

    def __rsub__(self, other: Any) -> Vector2:
        return Vector2(other) - self

    def __mul__(self, other: Any) -> Any:
        return Vector2(self.x * other, self.y * other) if isinstance(other, (int, float)) else self.dot(other)

    def __truediv__(self, n: float) -> Vector2:
        return Vector2(self.x / n, self.y / n)

    def __floordiv__(self, n: float) -> Vector2:
        return Vector2(self.x // n, self.y // n)

    def __round__(self, digits: int = 0) -> Vector2:
        return Vector2(round(self.x, digits), round(self.y, digits))

    __radd__, __rmul__ = __add__, __mul__

    # These change the vector itself, which matters if two names share it.
    def _become(self, other: Vector2) -> Vector2:
        self.update(other)
        return self

    def __iadd__(self, other: Any) -> Vector2:
        return self._become(self + other)

    def __isub__(self, other: Any) -> Vector2:
        return self._become(self - other)

    def __imul__(self, other: Any) -> Vector2:
        return self._become(self * other)

    def __itruediv__(self, n: float) -> Vector2:
        return self._become(self / n)

    def __ifloordiv__(self, n: float) -> Vector2:
        return self._become(self // n)

    def copy(self) -> Vector2:
        return Vector2(self.x, self.y)

    def dot(self, other: Any) -> float:
        return float(self.x * other[0] + self.y * other[1])

    def cross(self, other: Any) -> float:
        return float(self.x * other[1] - self.y * other[0])

    def length(self) -> float:
        return hypot(self.x, self.y)

    def length_squared(self) -> float:
        return self.dot(self)

    magnitude, magnitude_squared = length, length_squared

    def distance_to(self, other: Any) -> float:
        return Vector2(self - other).length()

    def distance_squared_to(self, other: Any) -> float:
        return Vector2(self - other).length_squared()

    def normalize(self) -> Vector2:
        if not self:
            raise ValueError("Can't normalize Vector of length Zero")
        return self / self.length()

    def normalize_ip(self) -> None:
        self.update(self.normalize())

    def scale_to_length(self, length: float) -> None:
        self.update(self.normalize() * length)

    def lerp(self, other: Any, share: float) -> Vector2:
        return Vector2(self + (Vector2(other) - self) * share)

    def rotate(self, angle: float) -> Vector2:
        turn = (1, 1j, -1, -1j)[int(angle // 90) % 4] if angle % 90 == 0 else rect(1, radians(angle))
        turned = complex(self.x, self.y) * turn
        return Vector2(turned.real, turned.imag)

    def rotate_ip(self, angle: float) -> None:
        self.update(self.rotate(angle))

    def angle_to(self, other: Any) -> float:
        return degrees(phase(complex(*other)) - phase(complex(*self)))
