"""Noughts and crosses."""

from __future__ import annotations

from functools import cache
from typing import Optional

Board = list[list[Optional[str]]]
Place = tuple[int, int]

PLACES = [(row, col) for row in range(3) for col in range(3)]
LINES = [PLACES[i : i + 3] for i in (0, 3, 6)] + [PLACES[i::3] for i in range(3)] + [PLACES[::4], PLACES[2:7:2]]


def winner(board: Board) -> str | None:
    for line in LINES:
        marks = {board[row][col] for row, col in line}
        if marks in ({"X"}, {"O"}):
            return marks.pop()
    return None


def free_cells(board: Board) -> list[Place]:
    return [(row, col) for row, col in PLACES if board[row][col] is None]


def tally(board: Board) -> dict[str, int]:
    return {mark: sum(row.count(mark) for row in board) for mark in "XO"}


def turn(board: Board) -> str:
    counts = tally(board)
    return "O" if counts["X"] > counts["O"] else "X"


def play(board: Board, place: Place) -> Board:
    if place not in PLACES:
        raise ValueError(f"{place} is off the board")
    after = board[:]
    row, col = place
    if board[row][col] is None and winner(board) is None:
        after[row][col] = turn(board)
    return after


def threats(board: Board, mark: str) -> set[Place]:
    found: set[Place] = set()
    for line in LINES:
        others = [(row, col) for row, col in line if board[row][col] != mark]
        if len(others) == 1 and others[0] in free_cells(board):
            found.update(others)
    return found


@cache
def worth(rows: tuple[tuple[str | None, ...], ...]) -> int:
    """Gives 1 if whoever's turn it is can force a win, 0 for a draw, and -1 otherwise."""
    board = [list(row) for row in rows]
    if winner(board):
        return -1
    return max((worth_of(board, place) for place in free_cells(board)), default=0)


def worth_of(board: Board, place: Place) -> int:
    after = [row[:] for row in board]
    after[place[0]][place[1]] = turn(board)
    return -worth(tuple(map(tuple, after)))


def minimax(board: Board) -> Place | None:
    return None if winner(board) else max(free_cells(board), key=lambda place: worth_of(board, place), default=None)
