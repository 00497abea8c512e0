/** Whatever occupies one cell of the maze. */
public abstract class MazeElement {
    protected int x;
    protected int y;
    private final char symbol;

    protected MazeElement(char symbol, int x, int y) {
        this.symbol = symbol;
        this.x = x;
        this.y = y;
    }

    /** Puts the element somewhere else, without asking whether it may go there. */
    public void move(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public int getValue() {
        return 0;
    }

    public int getHorizontalOffset() {
        return 0;
    }

    public int getVerticalOffset() {
        return 0;
    }

    @Override
    public String toString() {
        return String.valueOf(symbol);
    }
}
