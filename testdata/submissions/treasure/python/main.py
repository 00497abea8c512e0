"""The referee of Find-Treasure, a sample submission written for this project."""

from __future__ import annotations

import random
import re
import sys

Point = tuple[int, int]  # row, column

STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
STATES = ("GO", "COLLISION", "WIN", "GAME_OVER")
RUN = re.compile(r"(.)\1{0,8}")


def require(holds: bool, message: str) -> None:
    if not holds:
        raise ValueError(message)


def number(text: str) -> int:
    require(re.fullmatch(r"-?[0-9]+", text) is not None, "not a number")
    return int(text)


def point(text: str) -> Point:
    first, second = text.split(",")
    return number(first), number(second)


def write_points(points: list[Point]) -> str:
    return ";".join(f"{first},{second}" for first, second in points)


def read_board(text: str, rows: int, cols: int, symbols: str) -> list[list[str]]:
    require(re.fullmatch(rf"(?:(?:[1-9][{symbols}])+\$)+", text) is not None, "bad board")
    board = [
        list("".join(row[i + 1] * int(row[i]) for i in range(0, len(row), 2)))
        for row in text[:-1].split("$")
    ]
    require(len(board) == rows and all(len(row) == cols for row in board), "wrong size")
    return board


def write_board(board: list[list[str]]) -> str:
    return "".join(
        "".join(f"{len(run[0])}{run[1]}" for run in RUN.finditer("".join(row))) + "$"
        for row in board
    )


def go(p: Point, letter: str, places: int = 2) -> Point:
    require(letter in STEPS, "not a direction")
    return p[0] + places * STEPS[letter][0], p[1] + places * STEPS[letter][1]


class Game:
    def __init__(self, text: str) -> None:
        rows, cols, frame, treasure, players, board = text.split("|")
        self.rows, self.cols, self.frame = number(rows), number(cols), number(frame)
        self.board = read_board(board, self.rows, self.cols, "W ")
        self.treasure = point(treasure)
        self.places: list[Point] = []
        self.states: list[str] = []
        for player in players.split(";") if players else []:
            place, state = player.rsplit(",", 1)
            require(state in STATES, "unknown state")
            self.places.append(point(place))
            self.states.append(state)
        require(self.rows % 2 == 1 and self.cols % 2 == 1, "even side")
        require(self.frame >= 0, "negative frame")
        require(all("W" not in row[1::2] for row in self.board[1::2]), "wall on a cell")
        require(all(map(self.is_cell, [self.treasure, *self.places])), "not on a cell")
        require(len(set(self.places)) == len(self.places), "two players in one cell")

    def __str__(self) -> str:
        players = ";".join(f"{r},{c},{state}" for (r, c), state in zip(self.places, self.states))
        header = f"{self.rows}|{self.cols}|{self.frame}|{write_points([self.treasure])}"
        return f"{header}|{players}|{write_board(self.board)}"

    def is_cell(self, p: Point) -> bool:
        return 0 < p[0] < self.rows and 0 < p[1] < self.cols and p[0] % 2 == 1 and p[1] % 2 == 1

    def cells(self) -> list[Point]:
        return [(r, c) for r in range(1, self.rows, 2) for c in range(1, self.cols, 2)]

    def walled_passages(self) -> list[Point]:
        inner = ((r, c) for r in range(1, self.rows - 1) for c in range(1 + r % 2, self.cols - 1, 2))
        return [(r, c) for r, c in inner if self.board[r][c] == "W"]

    def passable(self, p: Point, letter: str) -> bool:
        r, c = go(p, letter, 1)
        return self.is_cell(p) and self.is_cell(go(p, letter)) and self.board[r][c] != "W"

    def add(self) -> None:
        taken = {self.treasure, *self.places}
        free = [p for p in self.cells() if p not in taken]
        require(bool(free), "no free cell")
        self.places.append(random.choice(free))
        self.states.append("GO")

    def cycles(self, count: int) -> None:
        walled = self.walled_passages()
        require(0 <= count <= len(walled), "too few walled passages")
        for r, c in random.sample(walled, count):
            self.board[r][c] = " "

    def move(self, text: str) -> None:
        letters = text.removesuffix("!")
        require(len(letters) == len(self.places), "wrong number of letters")
        require(all(letter in "URDL-" for letter in letters), "unknown letter")
        if "WIN" in self.states or "GAME_OVER" in self.states:
            return
        winner = None
        for i, letter in enumerate(letters):
            if letter == "-":
                continue
            to = go(self.places[i], letter)
            if self.passable(self.places[i], letter) and to not in self.places:
                self.places[i], self.states[i] = to, "GO"
                if to == self.treasure:
                    winner = i
            else:
                self.states[i] = "COLLISION"
        if winner is not None or letters != text:
            self.states = ["WIN" if i == winner else "GAME_OVER" for i in range(len(letters))]
        self.frame += 1


def generate(rows: int, cols: int) -> Game:
    """Makes a maze by Kruskal's method: a wall goes if the cells beside it are not yet joined."""
    require(all(3 <= side < 1000 and side % 2 == 1 for side in (rows, cols)), "bad size")
    grid = [[" " if r % 2 and c % 2 else "W" for c in range(cols)] for r in range(rows)]
    game = Game(f"{rows}|{cols}|0|1,1||{write_board(grid)}")
    game.treasure = random.choice(game.cells())
    parent = {p: p for p in game.cells()}

    def root(p: Point) -> Point:
        while parent[p] != p:
            parent[p] = parent[parent[p]]
            p = parent[p]
        return p

    walled = game.walled_passages()
    random.shuffle(walled)
    for r, c in walled:
        a, b = (root(go((r, c), letter, 1)) for letter in ("LR" if r % 2 else "UD"))
        if a != b:
            parent[a] = b
            game.board[r][c] = " "
    return game


class Session:
    def __init__(self) -> None:
        self.loaded: Game | None = None

    @property
    def game(self) -> Game:
        if self.loaded is None:
            raise ValueError("no game is loaded")
        return self.loaded

    def answer(self, name: str, fields: list[str]) -> list[str]:
        """Answers a request. Unpacking the wrong number of fields raises ValueError too."""
        if name == "load":
            (text,) = fields
            self.loaded = Game(text)
        elif name == "show":
            return ["ok", str(self.game)]
        elif name == "move":
            (text,) = fields or [""]
            self.game.move(text)
        elif name == "go":
            position, letter = fields
            return ["ok", write_points([go(point(position), letter)])]
        elif name == "pass":
            position, letter = fields
            return ["ok", str(self.game.passable(point(position), letter)).lower()]
        elif name == "add":
            self.game.add()
        elif name == "generate":
            rows, cols = map(number, fields)
            self.loaded = generate(rows, cols)
        elif name == "cycles":
            (count,) = map(number, fields)
            self.game.cycles(count)
        else:
            return ["missing"]
        return ["ok"]


def main() -> None:
    session = Session()
    for line in sys.stdin:
        name, *fields = line.rstrip("\r\n").split("\t")
        try:
            reply = session.answer(name, fields)
        except ValueError as fault:
            reply = ["error", str(fault)]
        print("\t".join(reply), flush=True)


if __name__ == "__main__":
    main()
