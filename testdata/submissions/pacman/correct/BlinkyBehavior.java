/** Left at first; turns left at a wall. */
public class BlinkyBehavior extends Behavior {
    public BlinkyBehavior(int x, int y) {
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
        head(dy, -dx);
    }
}
