"""Sokoban, as a program that speaks the protocol."""

import re
import sys

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


class Warehouse:
    def __init__(self, config: str) -> None:
        *header, board = config.split("|")
        self.rows, self.cols, self.moves, self.filled = map(int, header)
        symbols = "".join(symbol * int(n) for n, symbol in re.findall(r"(\d)(.)", board))
        if symbols.count("K") != 1:
            raise ValueError("a warehouse has one keeper")
        self.cells = {(i % self.cols, i // self.cols): symbol for i, symbol in enumerate(symbols)}
        self.keeper = (symbols.index("K") % self.cols, symbols.index("K") // self.cols)

    def move(self, step: str) -> None:
        (x, y), (dx, dy) = self.keeper, STEPS[step]
        ahead, behind = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
        line = self.cells.get(ahead, "W") + self.cells.get(behind, "W")
        if line == "C ":
            self.cells[behind] = "C"
        elif line == "CO":
            self.cells[behind] = " "
            self.filled += 1
        elif line[0] != " ":
            return
        self.cells[self.keeper], self.cells[ahead] = " ", "K"
        self.keeper = ahead
        self.moves += 1

    def show(self) -> str:
        rows = ("".join(self.cells[x, y] for x in range(self.cols)) + "$" for y in range(self.rows))
        board = re.sub(r"([^$])\1{0,8}", lambda run: f"{len(run[0])}{run[1]}", "".join(rows))
        return f"{self.rows}|{self.cols}|{self.moves}|{self.filled}|{board}"


def main() -> None:
    game = None
    for line in sys.stdin:
        request, *args = line.rstrip("\r\n").split("\t")
        reply = "ok"
        try:
            if request == "load":
                game = Warehouse(args[0])
            elif request not in ("move", "show", "crates"):
                reply = "missing"
            elif game is None:
                reply = "error\tno game is loaded"
            elif request == "move":
                game.move(args[0])
            elif request == "show":
                reply = f"ok\t{game.show()}"
            else:
                reply = f"ok\t{list(game.cells.values()).count('C')}"
        except (ValueError, KeyError, IndexError) as error:
            reply = f"error\t{error}"
        print(reply, flush=True)


if __name__ == "__main__":
    main()
