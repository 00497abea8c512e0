/** An element that marches along its row. */
public abstract class Alien extends BattleFieldElement {
    protected int direction;

    /** Makes one in column x of row y. */
    protected Alien(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
    }

    /** Reverses it. */
    public void invertDirection() {
        throw new UnsupportedOperationException("not written yet");
    }
}
