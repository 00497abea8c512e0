/** The bonus ship, which crosses the top row from right to left. */
public class RedSpacecraft extends Alien {
    public RedSpacecraft(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
        if (y != 0) {
            throw new IllegalPositionException(x, y);
        }
    }

    @Override
    public boolean canMove() {
        return x > 0;
    }

    @Override
    public int nextX() {
        return x - 1;
    }

    @Override
    protected char symbol() {
        return 'R';
    }

    @Override
    protected boolean mayStandOnRow(int row) {
        return row == 0;
    }

    @Override
    protected boolean leavesAtEdge() {
        return true;
    }
}
