/** How a mover finds its next cell. Subclasses override what differs for them. */
public abstract class Behavior {
    protected int oldx;
    protected int oldy;

    /** Gives the column that the mover goes to next. */
    public int getNewX() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Gives the row that the mover goes to next. */
    public int getNewY() {
        throw new UnsupportedOperationException("not written yet");
    }
}
