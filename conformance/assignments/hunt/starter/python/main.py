"""Answers the protocol with hunt.py, for --stdio "python3 main.py". The classes are graded without this file."""

import sys

from hunt import Game, tile

game = None
for line in sys.stdin:
    request, *fields = line.rstrip("\r\n").split("\t")
    cells = []
    try:
        if request == "load":
            game = Game(fields[0])
        elif request == "pac":
            game = Game.from_pac(fields[0].replace("\\n", "\n"))
        elif request == "tile":
            cells = [tile(tuple(map(int, fields[0].split(","))))]
        elif game is None:
            raise ValueError("no game is loaded")
        elif request == "move":
            game.move(fields[0])
        elif request == "path":
            cells = game.path(*(tuple(map(int, field.split(","))) for field in fields))
        elif request != "show":
            cells = [game.target(request)]
        reply = "ok\t" + (game.show() if request == "show" else ";".join(f"{x},{y}" for x, y in cells))
    except NotImplementedError:
        reply = "missing"
    except ValueError as error:
        reply = f"error\t{error}"
    print(reply, flush=True)
