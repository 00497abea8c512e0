"""Scoring for a game with five dice."""

GOAL = 100


def counts(dice):
    """Return how often each face shows.

    >>> counts([1, 3, 3, 6, 6])
    {1: 1, 3: 2, 6: 2}
    """
    seen = {}
    for face in dice:
        seen[face] = seen.get(face, 0) + 1
    return seen


def longest_run(dice):
    best = run = 0
    for face in range(1, 7):
        run = run + 1 if face in dice else 0
        best = max(best, run)
    return best


def score(dice, category):
    """Return the points of a throw in a category.

    >>> score([2, 2, 5, 5, 5], "house")
    25
    >>> score([1, 2, 3, 4, 6], "straight")
    30
    """
    groups = sorted(counts(dice).values())
    if category == "house":
        return 25 if groups == [2, 3] else 0
    if category == "straight":
        run = longest_run(dice)
        return 40 if run == 5 else 30 if run == 4 else 0
    if category == "triple":
        return sum(dice) if groups[-1] >= 3 else 0
    if category == "chance":
        return sum(dice)
    raise ValueError("unknown category")


def bank(total, turn, goal=GOAL):
    """Add a turn's points. A total that passes the goal falls back by the excess.

    >>> bank(90, 14)
    96
    """
    total += turn
    if total > goal:
        total = goal - (total - goal)
    return total


def leader(totals):
    """Return the name of the only player with the most points, or None.

    >>> leader({"ann": 30, "bo": 12})
    'ann'
    """
    top = [name for name, points in totals.items() if points == max(totals.values())]
    return top[0] if len(top) == 1 else None
