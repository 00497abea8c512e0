# Keeps the board as one string, prints as it goes, and starts its game when it is imported.
from collections import Counter

WINS = ["012", "345", "678", "036", "147", "258", "048", "246"]


def flat(board):
    return "".join(cell or "." for row in board for cell in row)


def winner(board):
    lines = ["".join(flat(board)[int(i)] for i in win) for win in WINS]
    print("lines:", lines)
    if "OOO" in lines:
        return "O"
    if "XXX" in lines:
        return "X"


def free_cells(board):
    return [divmod(i, 3) for i, cell in enumerate(flat(board)) if cell == "."]


def tally(board):
    counts = Counter(O=0, X=0)
    counts.update(flat(board).replace(".", ""))
    return counts


def turn(board):
    return "XO"[flat(board).count("X") > flat(board).count("O")]


def play(board, place):
    if min(place) < 0 or max(place) > 2:
        raise ValueError("no such place")
    cells = board[0] + board[1] + board[2]
    if place in free_cells(board) and not winner(board):
        cells[3 * place[0] + place[1]] = turn(board)
    return [cells[:3], cells[3:6], cells[6:]]


def threats(board, mark):
    cells = flat(board)
    return {divmod(int(i), 3) for win in WINS for i in win
            if cells[int(i)] == "." and [cells[int(j)] for j in win].count(mark) == 2}


def score(cells, mark):
    if any(all(cells[int(i)] not in (mark, ".") for i in win) for win in WINS):
        return -1, None
    other = "XO".replace(mark, "")
    return max([(-score(cells[:i] + mark + cells[i + 1:], other)[0], divmod(i, 3)) for i in range(9) if cells[i] == "."] or [(0, None)])


def minimax(board):
    return score(flat(board), turn(board))[1]


game = [[None] * 3 for _ in range(3)]
while free_cells(game) and not winner(game):
    try:
        game = play(game, divmod(int(input("Your cell, 0 to 8: ")), 3))
    except:
        print("Try again")
print("The winner is", winner(game))
