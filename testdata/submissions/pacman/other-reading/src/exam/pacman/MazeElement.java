package exam.pacman;

abstract class MazeElement {
    int x;
    int y;

    abstract char letter();

    public void move(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public int getValue() {
        throw new UnsupportedOperationException(getClass().getSimpleName() + " has no value");
    }

    public int getHorizontalOffset() {
        return 0;
    }

    public int getVerticalOffset() {
        return 0;
    }

    @Override
    public String toString() {
        return "1" + letter();
    }
}
