"""Noughts and crosses."""

from __future__ import annotations

Board = list[list[str]]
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
    return [(row, col) for row, col in PLACES if board[row][col] == "."]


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
    if board[row][col] == "." and winner(board) is None:
        after[row][col] = turn(board)
    return after


def threats(board: Board, mark: str) -> set[Place]:
    found: set[Place] = set()
    for line in LINES:
        others = [(row, col) for row, col in line if board[row][col] != mark]
        if len(others) == 1 and others[0] in free_cells(board):
            found.update(others)
    return found
