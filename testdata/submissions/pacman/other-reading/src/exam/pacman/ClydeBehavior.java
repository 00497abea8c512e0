package exam.pacman;

class ClydeBehavior extends Behavior {
    ClydeBehavior(Maze home) {
        super(home, Direction.SOUTH);
    }

    @Override
    public int getNewX() {
        return facesWall() ? oldx : oldx + direction.east;
    }

    @Override
    public int getNewY() {
        return facesWall() ? oldy : oldy - direction.north;
    }

    @Override
    boolean turn() {
        direction = direction.clockwise(2);
        return !facesWall();
    }
}
