/** A ghost, whose colour decides how it moves. */
public class Ghost extends MobileElement {
    public Ghost(char colour, int x, int y) {
        super(colour, x, y, behaviorOf(colour, x, y));
    }

    private static Behavior behaviorOf(char colour, int x, int y) {
        switch (colour) {
            case 'r':
                return new BlinkyBehavior(x, y);
            case 'p':
                return new PinkyBehavior(x, y);
            case 'c':
                return new InkyBehavior(x, y);
            case 'o':
                return new ClydeBehavior(x, y);
            default:
                throw new IllegalArgumentException("unknown symbol '" + colour + "'");
        }
    }
}
