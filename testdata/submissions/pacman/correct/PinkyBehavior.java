/** Left at first; turns right at a wall. */
public class PinkyBehavior extends Behavior {
    public PinkyBehavior(int x, int y) {
        super(x, y, -1, 0, Reading.TURN);
    }

    @Override
    public int getNewX() {
        return oldx + dx;
    }

    @Override
    public int getNewY() {
        return oldy + dy;
    }

    @Override
    void turn() {
        head(-dy, dx);
    }
}
