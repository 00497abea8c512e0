"""Answers the protocol with coins.py, for --stdio "python3 main.py". The module is graded without this file."""

import sys

from coins import STEPS, Field


def main() -> None:
    game = None
    for line in sys.stdin:
        request, *args = line.rstrip("\r\n").split("\t")
        reply = "ok"
        if request == "load":
            game = Field(args[0])
        elif request not in ("move", "show"):
            reply = "missing"
        elif game is None:
            reply = "error\tno game is loaded"
        elif request == "show":
            reply = f"ok\t{game.show()}"
        elif args and args[0] in STEPS:
            game.move(args[0])
        else:
            reply = "error\tthe input is U, D, L or R"
        print(reply, flush=True)


if __name__ == "__main__":
    main()
