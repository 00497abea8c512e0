"""Hunt, a sample submission written for this project.

It finds paths by breadth-first search, so it breaks ties otherwise than the reference's A*.
"""

from __future__ import annotations

import re
import sys
from functools import cached_property

Point = tuple[int, int]  # x, y

STEPS = {"U": (0, -1), "L": (-1, 0), "D": (0, 1), "R": (1, 0)}
GHOSTS = ["blinky", "pinky", "inky", "clyde"]
ESCAPES = {"t": "\t", "n": "\n", "r": "\r"}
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


def unescape(field: str) -> str:
    return re.sub(r"\\(.)", lambda match: ESCAPES.get(match[1], match[1]), field)


def ahead(p: Point, letter: str, cells: int = 1) -> Point:
    return p[0] + cells * STEPS[letter][0], p[1] + cells * STEPS[letter][1]


def squared(a: Point, b: Point) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def nearest(to: Point, cells: set[Point]) -> Point:
    return min(cells, key=lambda p: (squared(p, to), p[1], p[0]))


def search(first: Point, allowed: set[Point], stop: Point | None = None) -> dict[Point, Point]:
    """Maps each cell that it reaches to the one before it."""
    before, queue = {first: first}, [first]
    for here in queue:
        if stop in before:
            break
        x, y = here
        for p in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if p in allowed and p not in before:
                before[p] = here
                queue.append(p)
    return before


class Maze:
    """What follows from the walls and the house alone."""

    def __init__(self, board: list[list[str]]) -> None:
        self.rows, self.cols = len(board), len(board[0])
        self.open = {(x, y) for y, row in enumerate(board) for x, s in enumerate(row) if s != "W"}
        house = [(x, y) for y, row in enumerate(board) for x, s in enumerate(row) if s == "H"]
        self.free = self.open.difference(house)
        require(bool(house) and bool(self.free), "no house or no free cell")
        self.homes = [house[min(i, len(house) - 1)] for i in range(4)]

    @cached_property
    def start(self) -> Point:
        return nearest((self.cols // 2, 3 * self.rows // 4), self.free)

    @cached_property
    def reachable(self) -> set[Point]:
        return set(search(self.start, self.free))

    @cached_property
    def corners(self) -> list[Point]:
        right, bottom = self.cols - 1, self.rows - 1
        return [nearest(p, self.reachable) for p in ((right, 0), (0, 0), (right, bottom), (0, bottom))]

    def path(self, start: Point, goal: Point) -> list[Point]:
        onward = search(goal, self.open, start) if goal in self.open else {}
        path = [start] if start in onward else []
        while path and path[-1] != goal:
            path.append(onward[path[-1]])
        return path


class Game:
    def __init__(self, text: str) -> None:
        *numbers, player, ghosts, board = text.split("|")
        rows, cols, self.alive, self.fright, self.score, self.lives = map(number, numbers)
        self.board = read_board(board, rows, cols, "WHdP ")
        self.maze = Maze(self.board)
        place, self.heading = player.rsplit(",", 1)
        self.player = point(place)
        self.ghosts = [point(p) for p in ghosts.split(";")]
        require(min(self.alive, self.fright, self.score) >= 0, "negative count")
        require(self.heading in STEPS and self.player in self.maze.free, "bad player")
        require(len(self.ghosts) == 4 and self.maze.open.issuperset(self.ghosts), "bad ghosts")

    def __str__(self) -> str:
        numbers = (self.maze.rows, self.maze.cols, self.alive, self.fright, self.score, self.lives)
        player = f"{write_points([self.player])},{self.heading}"
        return "|".join([*map(str, numbers), player, write_points(self.ghosts), write_board(self.board)])

    def go_home(self) -> None:
        self.player, self.heading, self.ghosts = self.maze.start, "L", list(self.maze.homes)

    def restart(self) -> None:
        self.alive, self.fright, self.score, self.lives = 0, 0, 0, 3
        self.go_home()
        maze = self.maze
        for cells, symbol in ((maze.free, " "), (maze.reachable, "d"), (maze.corners, "P"), ([maze.start], " ")):
            for x, y in cells:
                self.board[y][x] = symbol

    def cleared(self) -> bool:
        return not any("d" in row or "P" in row for row in self.board)

    def target(self, ghost: int) -> Point:
        shy = ghost == 3 and squared(self.ghosts[3], self.player) <= 25
        if self.fright > 0 or self.alive % 80 >= 68 or shy:
            return self.maze.corners[ghost]
        tries: list[Point] = []
        if ghost == 1:
            tries = [ahead(self.player, self.heading, n) for n in (4, 3, 2, 1)]
        elif ghost == 2:
            x, y = self.ghosts[0]
            vx, vy = 2 * (self.player[0] - x), 2 * (self.player[1] - y)
            n = max(abs(vx), abs(vy))
            tries = [(x + int(vx * k / n), y + int(vy * k / n)) for k in range(n, 0, -1)]
        return next((p for p in tries if p in self.maze.free), self.player)

    def ghost_step(self, ghost: int) -> Point:
        here = self.ghosts[ghost]
        if self.alive < 10 * ghost:
            return here
        target = self.target(ghost)
        ways = [ahead(here, letter) for letter in "ULDR"] if here == target else self.maze.path(here, target)[1:]
        return next((p for p in ways if p in self.maze.open), here)

    def hit(self) -> bool:
        if self.fright > 0 or self.player not in self.ghosts:
            return False
        self.lives -= 1
        self.alive = 0
        self.go_home()
        return True

    def walk(self, key: str) -> None:
        if key in STEPS and ahead(self.player, key) in self.maze.free:
            self.heading = key
        if ahead(self.player, self.heading) in self.maze.free:
            self.player = ahead(self.player, self.heading)
        x, y = self.player
        self.score += {"d": 10, "P": 50}.get(self.board[y][x], 0)
        if self.board[y][x] == "P":
            self.fright = 30
        self.board[y][x] = " "

    def tick(self, key: str) -> None:
        require(key in STEPS or key in ("-", "restart"), "unknown input")
        if self.lives < 0 or self.cleared():
            if key == "restart":
                self.restart()
            return
        self.walk(key)
        if self.cleared() or self.hit():
            return
        self.ghosts = [self.ghost_step(ghost) for ghost in range(4)]
        if not self.hit():
            self.alive += 1
            self.fright = max(0, self.fright - 1)


def read_pac(text: str) -> Game:
    lines = text.split()
    require(bool(lines) and all(re.fullmatch("[012]+", line) for line in lines), "bad maze")
    board = [[" WH"[int(digit)] for digit in line] for line in lines]
    maze = Maze(board)
    pieces = f"{write_points([maze.start])},L|{write_points(maze.homes)}"
    game = Game(f"{maze.rows}|{maze.cols}|0|0|0|3|{pieces}|{write_board(board)}")
    game.restart()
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
            (key,) = fields
            self.game.tick(key)
        elif name == "pac":
            (text,) = fields
            self.loaded = read_pac(text)
        elif name == "tile":
            ((x, y),) = map(point, fields)
            require(0 <= x < 780 and 0 <= y < 780, "off the screen")
            return ["ok", write_points([(x // 26, y // 26)])]
        elif name == "path":
            start, goal = map(point, fields)
            return ["ok", write_points(self.game.maze.path(start, goal))]
        elif name in GHOSTS:
            return ["ok", write_points([self.game.target(GHOSTS.index(name))])]
        else:
            return ["missing"]
        return ["ok"]


def main() -> None:
    session = Session()
    for line in sys.stdin:
        name, *fields = line.rstrip("\r\n").split("\t")
        try:
            reply = session.answer(name, [unescape(field) for field in fields])
        except ValueError as fault:
            reply = ["error", str(fault)]
        print("\t".join(reply), flush=True)


if __name__ == "__main__":
    main()
