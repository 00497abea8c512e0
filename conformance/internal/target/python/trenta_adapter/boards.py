"""The functions of suites and ways that turn configurations into grids, and back."""

from __future__ import annotations

from .values import Refusal, brief, plain, simplify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_RUN = 9


def part(config: str, i: int) -> int | str:
    """Returns the ith part of a configuration, as a number if it is one."""
    text = config.split("|")[i]
    return int(text) if text.removeprefix("-").isdecimal() else text


def cells(config: str) -> list[list[str]]:
    """Returns the symbols of a well-formed configuration, by row and column."""
    rows = config.rpartition("|")[2].split("$")[:-1]
    return [list("".join(symbol * int(count) for count, symbol in zip(row[::2], row[1::2]))) for row in rows]


def lines(drawing: Any) -> list[str]:
    """Returns the rows of a drawing, which is text, or a list of rows."""
    if isinstance(drawing, str):
        return drawing.replace("\r", "").strip("\n").split("\n")
    if isinstance(drawing, (list, tuple)) and all(isinstance(row, (str, list, tuple)) for row in drawing):
        return ["".join(map(plain, row)) for row in drawing]
    raise Refusal(f"{brief(drawing)} is no board")


def unframe(drawing: Any) -> str:
    return "".join(line[1:-1] + "\n" for line in lines(drawing)[1:-1])


def encode(drawing: Any, *fields: Any) -> str:
    """Makes a configuration of a drawing and the header's fields."""
    rows = lines(drawing)
    board = []
    for row in rows:
        while row:
            count = min(len(row) - len(row.lstrip(row[0])), MAX_RUN)
            board.append(f"{count}{row[0]}")
            row = row[count:]
        board.append("$")
    return "|".join([str(len(rows)), str(len(rows[0]) if rows else 0), *map(plain, fields), "".join(board)])


def point(text: str) -> tuple[int, ...]:
    """Reads x,y."""
    return tuple(map(int, text.split(",")))


def points(value: Any) -> str:
    """Writes a pair as x,y, and a list of pairs with semicolons between them."""

    def is_pair(pair: Any) -> bool:
        pair = simplify(pair)
        return type(pair) in (tuple, list) and len(pair) == 2 and all(isinstance(simplify(n), (int, float)) for n in pair)

    pairs = [value] if is_pair(value) else simplify(value)
    if not isinstance(pairs, (tuple, list)) or not all(map(is_pair, pairs)):
        return brief(value)  # which equals no right answer
    return ";".join(",".join(plain(n).removesuffix(".0") for n in pair) for pair in pairs)
