package exam.pacman;

abstract class Behavior {
    int oldx;
    int oldy;
    Direction direction;
    private final Maze home;

    Behavior(Maze home, Direction direction) {
        this.home = home;
        this.direction = direction;
    }

    public abstract int getNewX();

    public abstract int getNewY();

    /** Turns away from a wall, and tells whether the step goes on. */
    abstract boolean turn();

    boolean facesWall() {
        return home.isWall(oldx + direction.east, oldy - direction.north);
    }
}
