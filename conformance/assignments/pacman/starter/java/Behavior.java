/** How a mover finds its next cell. */
public abstract class Behavior {
    protected int oldx;
    protected int oldy;

    /** Gives the column that the mover goes to next. */
    public abstract int getNewX();

    /** Gives the row that the mover goes to next. */
    public abstract int getNewY();
}
