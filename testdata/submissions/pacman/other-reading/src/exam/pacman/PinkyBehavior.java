package exam.pacman;

class PinkyBehavior extends Behavior {
    PinkyBehavior(Maze home) {
        super(home, Direction.WEST);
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
        direction = direction.clockwise(1);
        return false;
    }
}
