package exam.invaders;

/** A piece. Directions are numbered so that the opposite of one is its negative. */
abstract class BattleFieldElement {
    static final int SU = 10;
    static final int GIU = -10;
    static final int DESTRA = -20;
    static final int SINISTRA = 20;

    int x;
    int y;
    int rows;
    int cols;

    BattleFieldElement(int x, int y, int rows, int cols) throws IllegalPositionException {
        this.rows = rows;
        this.cols = cols;
        setPosition(x, y);
    }

    public void setPosition(int x, int y) throws IllegalPositionException {
        if (!fits(x, y)) {
            throw new IllegalPositionException(getClass().getSimpleName() + " at " + x + "," + y);
        }
        this.x = x;
        this.y = y;
    }

    boolean fits(int column, int row) {
        return 0 <= column && column < cols && 0 <= row && row < rows;
    }

    public int getX() {
        return x;
    }

    public int getY() {
        return y;
    }

    abstract char letter();

    @Override
    public String toString() {
        return "1" + letter();
    }

    public abstract boolean canMove();

    public abstract int nextX();

    public abstract int nextY();

    public void moveIfYouCan() throws IllegalPositionException {
        if (canMove()) {
            setPosition(nextX(), nextY());
        }
    }
}
