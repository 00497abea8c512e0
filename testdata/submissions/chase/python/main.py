"""Chase, a sample submission written for this project.

With the argument "prose", enemies try up and down before left and right.
"""

from __future__ import annotations

import random
import re
import sys

Point = tuple[int, int]

STEPS = {"UP": (0, -1), "LEFT": (-1, 0), "RIGHT": (1, 0), "DOWN": (0, 1)}
ORDER = ["UP", "DOWN", "LEFT", "RIGHT"] if "prose" in sys.argv[1:] else ["LEFT", "UP", "DOWN", "RIGHT"]
BUTTONS = {"UP": (120, 170), "LEFT": (190, 230), "START": (260, 330), "RIGHT": (420, 500), "DOWN": (900, 1024)}
SCREENS = {
    "intro": ["green", "Press START", "intro"],
    "play": ["green", "", ""],
    "won": ["blue", "Ati castigat! :) Scor: {}", "intro"],
    "lost": ["red", "Ati pierdut! :( Scor: {}", "failed"],
}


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


def check_range(value: int, low: int, high: int) -> bool:
    return low <= value <= high


def touch(a: Point, b: Point) -> bool:
    return abs(a[0] - b[0]) <= 2 and abs(a[1] - b[1]) <= 2


def distance(a: Point, b: Point) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def button(reading: int) -> str:
    return next((name for name, ends in BUTTONS.items() if check_range(reading, *ends)), "NONE")


def step(p: Point, direction: str) -> Point:
    return p[0] + STEPS[direction][0], p[1] + STEPS[direction][1]


def climb(enemy: Point, player: Point) -> Point:
    neighbours = (step(enemy, direction) for direction in ORDER)
    return next((p for p in neighbours if distance(p, player) < distance(enemy, player)), enemy)


class Game:
    def __init__(self, text: str) -> None:
        max_x, max_y, self.phase, score, player, food, enemies = text.split("|")
        self.max_x, self.max_y, self.score = number(max_x), number(max_y), number(score)
        self.player = point(player)
        self.food = [point(p) for p in food.split(";")] if food else []
        self.enemies = [point(p) for p in enemies.split(";")] if enemies else []
        require(self.phase in SCREENS, "unknown phase")
        require(self.score >= 0, "negative score")
        require(all(map(self.inside, [self.player, *self.food, *self.enemies])), "point outside the arena")

    def __str__(self) -> str:
        lists = "|".join(map(write_points, ([self.player], self.food, self.enemies)))
        return f"{self.max_x}|{self.max_y}|{self.phase}|{self.score}|{lists}"

    def inside(self, p: Point) -> bool:
        return 0 <= p[0] <= self.max_x and 0 <= p[1] <= self.max_y

    def scatter(self, count: int) -> list[Point]:
        return [(random.randint(0, self.max_x), random.randint(0, self.max_y)) for _ in range(count)]

    def press(self, name: str) -> None:
        if self.phase != "play":
            if name == "START":
                self.phase, self.score = "play", 0
                self.player = self.max_x // 2, self.max_y // 2
                self.food, self.enemies = self.scatter(7), self.scatter(4)
        elif name in STEPS and self.inside(step(self.player, name)):
            self.arrive(step(self.player, name))

    def arrive(self, player: Point) -> None:
        self.player = player
        left = [p for p in self.food if not touch(p, player)]
        self.score += len(self.food) - len(left)
        self.food = left
        if not left:
            self.phase = "won"
        elif any(touch(p, player) for p in self.enemies):
            self.phase = "lost"
        else:
            self.enemies = [climb(p, player) for p in self.enemies]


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
            (reading,) = fields
            self.game.press(button(number(reading)))
        elif name == "screen":
            return ["ok", *(text.format(self.game.score) for text in SCREENS[self.game.phase])]
        elif name == "checkRange":
            value, low, high = map(number, fields)
            return ["ok", str(check_range(value, low, high)).lower()]
        elif name == "checkCollision":
            a, b = map(point, fields)
            return ["ok", str(touch(a, b)).lower()]
        elif name == "manhattanDistance":
            a, b = map(point, fields)
            return ["ok", str(distance(a, b))]
        elif name == "button":
            (reading,) = fields
            return ["ok", button(number(reading))]
        elif name == "climb":
            enemy, player = map(point, fields)
            return ["ok", write_points([climb(enemy, player)])]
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
