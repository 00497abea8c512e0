package exam.pacman;

class Ghost extends MobileElement {
    /** The ghosts eaten since Pac-Man was last without power. */
    static int eaten;

    private final char colour;
    MazeElement covered;

    Ghost(Maze home, char colour) {
        this.colour = colour;
        if (colour == 'r') {
            bev = new BlinkyBehavior(home);
        } else if (colour == 'p') {
            bev = new PinkyBehavior(home);
        } else if (colour == 'c') {
            bev = new InkyBehavior(home);
        } else {
            bev = new ClydeBehavior(home);
        }
    }

    @Override
    public int getValue() {
        return 200 << Math.min(eaten, 8);
    }

    @Override
    char letter() {
        return colour;
    }
}
