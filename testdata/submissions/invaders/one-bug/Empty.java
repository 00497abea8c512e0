/** A cell with nothing in it. */
public class Empty extends BattleFieldElement {
    public Empty(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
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
        return ' ';
    }
}
