/** A shelter. The bottom row is kept free for the gun. */
public class Casemate extends BattleFieldElement {
    public Casemate(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
        if (y == rows - 1) {
            throw new IllegalPositionException(x, y);
        }
    }

    @Override
    public boolean canMove() {
        return false;
    }

    @Override
    public int nextX() {
        return x;
    }

    @Override
    public int nextY() {
        return y;
    }

    @Override
    protected char symbol() {
        return 'C';
    }

    @Override
    protected boolean mayStandOnRow(int row) {
        return row != rows - 1;
    }
}
