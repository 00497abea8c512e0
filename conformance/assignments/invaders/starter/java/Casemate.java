/** A shelter, which never moves. */
public class Casemate extends BattleFieldElement {
    /** Makes one. Throws IllegalPositionException on the last row. */
    public Casemate(int x, int y, int rows, int cols) {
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
