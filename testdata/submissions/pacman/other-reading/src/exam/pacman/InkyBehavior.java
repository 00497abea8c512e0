package exam.pacman;

class InkyBehavior extends Behavior {
    InkyBehavior(Maze home) {
        super(home, Direction.NORTH);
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
