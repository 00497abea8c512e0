public abstract class MazeElement {
    protected int x;
    protected int y;

    public void move(int x, int y) {
    }

    public String toString() {
        return null;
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
}
