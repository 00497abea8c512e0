/** An alien of the army. */
public class OneStepAlien extends Alien {
    /** Makes one in column x of row y. */
    public OneStepAlien(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
    }

    @Override
    public boolean canMove() {
        throw new UnsupportedOperationException("not written yet");
    }

    @Override
    public int nextX() {
        throw new UnsupportedOperationException("not written yet");
    }

    @Override
    public int nextY() {
        throw new UnsupportedOperationException("not written yet");
    }
}
