/** The spacecraft on the first row. */
public class RedSpacecraft extends Alien {
    /** Makes one. Throws IllegalPositionException below the first row. */
    public RedSpacecraft(int x, int y, int rows, int cols) {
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
