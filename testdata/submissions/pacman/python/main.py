"""Pac-Man for the board rubric. Run it with: python3 main.py

A turn takes a whole step, and power shows 4 after a pill. The loser of a
meeting is back at once, so neither of the two leaves its cell.
"""

from __future__ import annotations

import re
import sys
from dataclasses import dataclass
from itertools import groupby

CONFIGURATION = re.compile(r"([0-9]+)\|([0-9]+)\|([0-5])\|([0-9]+)\|([0-9]+)\|((?:(?:[1-9][XrpcodPW ])+\$)+)")
HEADINGS = {"X": (1, 0), "r": (-1, 0), "p": (-1, 0), "c": (0, -1), "o": (0, 1)}
VALUES = {"d": 10, "P": 50, " ": 0}


@dataclass
class Mover:
    symbol: str
    x: int
    y: int
    dx: int
    dy: int
    under: str = " "

    def turn(self) -> None:
        if self.symbol in "Xr":
            self.dx, self.dy = self.dy, -self.dx
        elif self.symbol == "p":
            self.dx, self.dy = -self.dy, self.dx
        else:
            self.dx, self.dy = -self.dx, -self.dy


class Game:
    def __init__(self, text: str) -> None:
        match = CONFIGURATION.fullmatch(text)
        if not match:
            raise ValueError("expected rows|cols|power|score|lives|board")
        self.rows, self.cols, self.power, self.score, self.lives = map(int, match.groups()[:5])
        self.grid = decode(match[6], self.rows, self.cols)
        self.movers = [
            Mover(symbol, x, y, *HEADINGS[symbol])
            for y, row in enumerate(self.grid)
            for x, symbol in enumerate(row)
            if symbol in HEADINGS
        ]
        pacmen = sum(mover.symbol == "X" for mover in self.movers)
        if pacmen > 1 or len(self.movers) - pacmen > 4:
            raise ValueError("there is room for one Pac-Man and four ghosts")
        self.eaten = 0

    def __str__(self) -> str:
        return f"{self.rows}|{self.cols}|{self.power}|{self.score}|{self.lives}|" + "".join(map(encode, self.grid))

    def move(self) -> None:
        if self.lives == 0:
            return
        waiting = sorted(self.movers, key=lambda mover: (mover.y, mover.x))
        while waiting:
            mover = waiting.pop(0)
            x, y = mover.x + mover.dx, mover.y + mover.dy
            target = self.grid[y][x] if 0 <= x < self.cols and 0 <= y < self.rows else "W"
            if target in VALUES:
                self.enter(mover, x, y)
            elif target != "W" and "X" in (mover.symbol, target):
                self.meet()
                waiting = [other for other in waiting if (other.x, other.y) != (x, y)]
            else:
                mover.turn()
        self.power = max(0, self.power - 1)
        if self.power == 0:
            self.eaten = 0

    def enter(self, mover: Mover, x: int, y: int) -> None:
        found = self.grid[y][x]
        if mover.symbol == "X":
            self.score += VALUES[found]
            if found == "P":
                self.power, self.eaten = 5, 0
            found = " "
        self.grid[mover.y][mover.x], self.grid[y][x] = mover.under, mover.symbol
        mover.x, mover.y, mover.under = x, y, found

    def meet(self) -> None:
        if self.power > 0:
            self.score += 200 << min(self.eaten, 3)
            self.eaten += 1
        else:
            self.lives = max(0, self.lives - 1)


def decode(board: str, rows: int, cols: int) -> list[list[str]]:
    grid = [list("".join(symbol * int(n) for n, symbol in zip(row[::2], row[1::2]))) for row in board.split("$")[:-1]]
    if len(grid) != rows or any(len(row) != cols for row in grid):
        raise ValueError("the board does not have the stated size")
    return grid


def encode(row: list[str]) -> str:
    pairs = ""
    for symbol, run in groupby(row):
        nines, rest = divmod(len(list(run)), 9)
        pairs += f"9{symbol}" * nines + (f"{rest}{symbol}" if rest else "")
    return pairs + "$"


def main() -> None:
    game = None
    for line in sys.stdin:
        request, _, argument = line.rstrip("\r\n").partition("\t")
        reply = "ok"
        if request == "load":
            try:
                game = Game(argument)
            except ValueError as fault:
                reply = f"error\t{fault}"
        elif request not in ("move", "show"):
            reply = "missing"
        elif game is None:
            reply = "error\tno game is loaded"
        elif request == "move":
            game.move()
        else:
            reply = f"ok\t{game}"
        print(reply, flush=True)


if __name__ == "__main__":
    main()
