public abstract class BattleFieldElement {
    public static final int SU = 0;
    public static final int GIU = 1;
    public static final int DESTRA = 2;
    public static final int SINISTRA = 3;
    protected int x;
    protected int y;
    protected int rows;
    protected int cols;

    public BattleFieldElement(int x, int y, int rows, int cols) {
    }

    public void setPosition(int x, int y) {
    }

    public int getX() {
        return 0;
    }

    public int getY() {
        return 0;
    }

    public String toString() {
        return null;
    }

    public abstract boolean canMove();

    public abstract int nextX();

    public abstract int nextY();

    public void moveIfYouCan() {
    }
}
