package exam.pacman;

/** The points of the compass, clockwise. North counts as positive. */
enum Direction {
    NORTH(0, 1), EAST(1, 0), SOUTH(0, -1), WEST(-1, 0);

    final int east;
    final int north;

    Direction(int east, int north) {
        this.east = east;
        this.north = north;
    }

    Direction clockwise(int quarters) {
        return values()[(ordinal() + quarters) % 4];
    }
}
