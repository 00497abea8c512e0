/** Where a mover heads, and how it turns. */
public abstract class Behavior {
    protected int oldx;
    protected int oldy;
    protected int dx;
    protected int dy;
    /** One of the values of {@link Reading#TURN}. */
    final String manner;

    protected Behavior(int x, int y, int dx, int dy, String manner) {
        oldx = x;
        oldy = y;
        this.dx = dx;
        this.dy = dy;
        this.manner = manner;
    }

    public abstract int getNewX();

    public abstract int getNewY();

    abstract void turn();

    void startFrom(int x, int y) {
        oldx = x;
        oldy = y;
    }

    protected void head(int newDx, int newDy) {
        dx = newDx;
        dy = newDy;
    }
}
