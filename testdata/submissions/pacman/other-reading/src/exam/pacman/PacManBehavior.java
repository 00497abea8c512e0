package exam.pacman;

class PacManBehavior extends Behavior {
    PacManBehavior(Maze home) {
        super(home, Direction.EAST);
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
        direction = direction.clockwise(3);
        return false;
    }
}
