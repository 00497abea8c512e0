"""A player of Find-Treasure that keeps a map. Run it by --stdio "python3 player.py"."""

import sys
from typing import Generator

Cell = tuple[int, int]
# A search yields a letter, and is sent whether that move went through.
Search = Generator[str, bool, None]

STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
BACK = {"U": "D", "R": "L", "D": "U", "L": "R"}


def explore(cell: Cell, visited: set[Cell]) -> Search:
    """Visits all that can be reached from a cell, and comes back to it."""
    visited.add(cell)
    for letter, (down, across) in STEPS.items():
        beyond = (cell[0] + down, cell[1] + across)
        if beyond not in visited and (yield letter):
            yield from explore(beyond, visited)
            while not (yield BACK[letter]):
                pass  # the way back is open, so a player stands in it


def search() -> Search:
    """Explores again and again, since a wall may have been a player."""
    while True:
        yield from explore((0, 0), set())


def main() -> None:
    game = search()
    for line in sys.stdin:
        request = line.split()
        if request == ["play"]:
            game = search()
            reply = "ok\t" + next(game)
        elif request in (["turn", "GO"], ["turn", "COLLISION"]):
            reply = "ok\t" + game.send(request[1] == "GO")
        elif request in (["turn", "WIN"], ["turn", "GAME_OVER"]):
            reply = "ok"
        else:
            reply = "missing"
        print(reply, flush=True)


if __name__ == "__main__":
    main()
