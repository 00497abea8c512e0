"""A shop's stock, and its labels."""

from __future__ import annotations


class OutOfStock(Exception):
    pass


class Stock:
    """Items on shelves of a limited size."""

    def __init__(self, capacity: int) -> None:
        if capacity < 1:
            raise ValueError("no room")
        self._capacity = capacity
        self._items: dict[str, int] = {}
        self._sold = 0

    def add(self, name: str, amount: int) -> int:
        """Add as many as fit, and return how many that is."""
        fits = min(amount, self._capacity - self.total())
        if fits > 0:
            self._items[name] = self._items.get(name, 0) + fits
        return fits

    def sell(self, name: str) -> None:
        """Sell one item."""
        if name not in self._items:
            raise OutOfStock(name)
        self._items[name] -= 1
        self._sold += 1
        if self._items[name] == 0:
            del self._items[name]

    def total(self) -> int:
        return sum(self._items.values())

    def names(self) -> list[str]:
        """List what is in stock, the most plentiful first and then by name."""
        return sorted(self._items, key=lambda name: (-self._items[name], name))

    @property
    def sold(self) -> int:
        return self._sold


def price(cents: int, member: bool) -> str:
    """Write a price. Members get a tenth off from 20.00 on."""
    if member and cents >= 2000:
        cents -= cents // 10
    return f"{cents // 100}.{cents % 100:02d}"


def wrap(text: str, width: int) -> list[str]:
    """Break a label into lines, between its words."""
    lines: list[str] = []
    for word in text.split():
        if lines and len(lines[-1]) + 1 + len(word) <= width:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def merge(hours: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Join opening hours that touch or overlap."""
    joined: list[tuple[int, int]] = []
    for start, end in sorted(hours):
        if joined and start <= joined[-1][1]:
            joined[-1] = (joined[-1][0], max(joined[-1][1], end))
        else:
            joined.append((start, end))
    return joined
