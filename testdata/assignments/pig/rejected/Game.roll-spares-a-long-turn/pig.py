"""The dice game Pig."""

from __future__ import annotations

from collections.abc import Callable


def turn_score(faces: list[int]) -> int:
    return 0 if 1 in faces else sum(faces)


def luckiest(faces: list[int]) -> int:
    return max(faces, key=faces.count)


def hold_at(limit: int = 20) -> Callable[[int], bool]:
    return lambda total: total >= limit


class Game:
    def __init__(self, goal: int = 100) -> None:
        self.goal = goal
        self.scores = [0, 0]
        self.player = 0
        self.total = 0

    def roll(self, face: int) -> int:
        if not 1 <= face <= 6:
            raise ValueError(f"a die has no face {face}")
        self.total += face
        if face == 1 and self.total < 12:
            self.pass_the_die()
        return self.total

    def hold(self) -> int | None:
        player = self.player
        self.scores[player] += self.total
        self.pass_the_die()
        return player if self.scores[player] >= self.goal else None

    def pass_the_die(self) -> None:
        self.player, self.total = 1 - self.player, 0
