/** Whatever occupies one cell of the battlefield. */
public abstract class BattleFieldElement {
    public static final int SU = 0;
    public static final int GIU = 1;
    public static final int DESTRA = 2;
    public static final int SINISTRA = 3;

    protected int x;
    protected int y;
    protected int rows;
    protected int cols;

    protected BattleFieldElement(int x, int y, int rows, int cols) {
        this.x = x;
        this.y = y;
        this.rows = rows;
        this.cols = cols;
    }

    /** Puts the element somewhere else, if it may stand there. */
    public void setPosition(int x, int y) {
        if (x < 0 || x >= cols || y < 0 || y >= rows || !mayStandOnRow(y)) {
            throw new IllegalPositionException(x, y);
        }
        this.x = x;
        this.y = y;
    }

    public int getX() {
        return x;
    }

    public int getY() {
        return y;
    }

    public abstract boolean canMove();

    public abstract int nextX();

    public abstract int nextY();

    public void moveIfYouCan() {
        if (canMove()) {
            setPosition(nextX(), nextY());
        }
    }

    @Override
    public String toString() {
        return String.valueOf(symbol());
    }

    protected abstract char symbol();

    protected boolean mayStandOnRow(int row) {
        return true;
    }

    /** Tells whether the element vanishes when it can go no further. */
    protected boolean leavesAtEdge() {
        return false;
    }
}
