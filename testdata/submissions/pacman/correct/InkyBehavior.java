/** Up at first; turns back at a wall. */
public class InkyBehavior extends Behavior {
    public InkyBehavior(int x, int y) {
        super(x, y, 0, -1, Reading.TURN_BACK);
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
        head(-dx, -dy);
    }
}
