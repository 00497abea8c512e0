"""Coins."""

import re

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


class Field:
    def __init__(self, config: str) -> None:
        *header, board = config.split("|")
        self.rows, self.cols, self.score = map(int, header)
        symbols = "".join(symbol * int(n) for n, symbol in re.findall(r"(\d)(.)", board))
        self.cells = {(i % self.cols, i // self.cols): symbol for i, symbol in enumerate(symbols)}
        self.robot = next(place for place, symbol in self.cells.items() if symbol == "R")
        self.touched = ""  # the rule of the last step, for trenta

    def move(self, step: str) -> None:
        (x, y), (dx, dy) = self.robot, STEPS[step]
        ahead = (x + dx, y + dy)
        if self.cells.get(ahead, "W") == "W":
            self.touched = "blocked"
            return
        self.touched = "walk"
        if self.cells[ahead] == "o":
            self.touched = "collect"
            self.score += 10
        self.cells[self.robot], self.cells[ahead] = " ", "R"
        self.robot = ahead

    def show(self) -> str:
        rows = ("".join(self.cells[x, y] for x in range(self.cols)) + "$" for y in range(self.rows))
        board = re.sub(r"([^$])\1{0,8}", lambda run: f"{len(run[0])}{run[1]}", "".join(rows))
        return f"{self.rows}|{self.cols}|{self.score}|{board}"
