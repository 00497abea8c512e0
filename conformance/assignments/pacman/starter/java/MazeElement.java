/** Whatever stands in a cell. The constructors are yours to design. */
public abstract class MazeElement {
    protected int x;
    protected int y;

    /** Sets x and y, whatever they are. */
    public void move(int x, int y) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Gives its symbol. */
    @Override
    public String toString() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Gives the points that a dot or a pill is worth. */
    public int getValue() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Gives 1 when heading right, -1 when heading left, and otherwise 0. */
    public int getHorizontalOffset() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Gives 1 or -1 for the two vertical headings, and otherwise 0. */
    public int getVerticalOffset() {
        throw new UnsupportedOperationException("not written yet");
    }
}
