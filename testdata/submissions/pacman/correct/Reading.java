/** How this program reads the places where the assignment leaves a choice. */
final class Reading {
    /** Pac-Man, Blinky and Pinky at a wall: same-step, own-step or once. */
    static final String TURN = "same-step";
    /** The same for Inky and Clyde. */
    static final String TURN_BACK = "same-step";
    /** The power shown after the step that ate a pill: 5 or 4. */
    static final String PILL = "5";
    /** The order of a cell's two numbers: xy or row-col. */
    static final String AXES = "xy";
    /** The vertical offset of a mover that heads up: -1 or +1. */
    static final String UP = "-1";

    private Reading() {
    }
}
