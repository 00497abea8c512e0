"""Space Invaders for the board rubric. Run it with: python3 main.py"""

from __future__ import annotations

import re
import sys
from itertools import groupby

CONFIGURATION = re.compile(r"([0-9]+)\|([0-9]+)\|((?:(?:[1-9][RAGCsS ])+\$)+)")


class Game:
    def __init__(self, text: str) -> None:
        match = CONFIGURATION.fullmatch(text)
        if not match:
            raise ValueError("expected rows|cols|board")
        self.rows, self.cols = int(match[1]), int(match[2])
        self.grid = decode(match[3], self.rows, self.cols)
        if any("R" in row for row in self.grid[1:]) or any("G" in row for row in self.grid[:-1]) or "C" in self.grid[-1]:
            raise ValueError("an element is on a row where it may not stand")
        if self.grid[-1].count("G") > 1:
            raise ValueError("there is room for one gun only")
        self.army, self.gun = -1, 1

    def __str__(self) -> str:
        return f"{self.rows}|{self.cols}|" + "".join(map(encode, self.grid))

    def at_edge(self, symbol: str, heading: int) -> bool:
        return any(row[0 if heading < 0 else -1] == symbol for row in self.grid)

    def move(self) -> None:
        if self.at_edge("A", self.army):
            self.army = -self.army
        if self.at_edge("G", self.gun):
            self.gun = -self.gun
        offsets = {
            "A": (0 if self.at_edge("A", self.army) else self.army, 0),
            "G": (0 if self.cols == 1 else self.gun, 0),
            "R": (-1, 0),
            "s": (0, -1),
            "S": (0, 1),
            "C": (0, 0),
        }
        arrivals: dict[tuple[int, int], list[str]] = {}
        for y, row in enumerate(self.grid):
            for x, symbol in enumerate(row):
                if symbol != " ":
                    dx, dy = offsets[symbol]
                    arrivals.setdefault((x + dx, y + dy), []).append(symbol)
        self.grid = [[" "] * self.cols for _ in range(self.rows)]
        for (x, y), symbols in arrivals.items():
            if len(symbols) == 1 and 0 <= x < self.cols and 0 <= y < self.rows:
                self.grid[y][x] = symbols[0]
        if "G" not in self.grid[-1]:
            self.grid[-1][self.cols // 2] = "G"
            self.gun = 1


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
