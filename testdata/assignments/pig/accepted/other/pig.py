# Breaks ties the other way, and keeps the turn's faces in a list.
def turn_score(faces):
    return sum(faces) * (1 not in faces)


def luckiest(faces):
    return max(range(6, 0, -1), key=faces.count)


def hold_at(limit=20):
    def strategy(total):
        return not total < limit
    return strategy


class Game:
    def __init__(self, goal=100):
        self.goal, self.scores, self.turns, self.faces = goal, [0, 0], 0, []

    def roll(self, face):
        if face not in range(1, 7):
            raise ValueError(face)
        self.faces = [] if face == 1 else self.faces + [face]
        self.turns += face == 1
        return sum(self.faces)

    def hold(self):
        self.scores[self.turns % 2] += sum(self.faces)
        self.turns, self.faces = self.turns + 1, []
        for player in 0, 1:
            if self.scores[player] >= self.goal:
                return player
