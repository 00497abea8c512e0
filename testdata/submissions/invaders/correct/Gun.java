/** The gun, which patrols the bottom row. */
public class Gun extends BattleFieldElement {
    private int direction = DESTRA;

    public Gun(int x, int rows, int cols) {
        super(x, rows - 1, rows, cols);
    }

    @Override
    public boolean canMove() {
        return cols > 1;
    }

    @Override
    public int nextX() {
        return heading() == DESTRA ? x + 1 : x - 1;
    }

    @Override
    public int nextY() {
        return y;
    }

    @Override
    public void moveIfYouCan() {
        direction = heading();
        super.moveIfYouCan();
    }

    @Override
    protected char symbol() {
        return 'G';
    }

    @Override
    protected boolean mayStandOnRow(int row) {
        return row == rows - 1;
    }

    /** The way of the next move: away from an edge, otherwise as before. */
    private int heading() {
        if (x == 0) {
            return DESTRA;
        }
        return x == cols - 1 ? SINISTRA : direction;
    }
}
