/** Pac-Man or a ghost. */
public abstract class MobileElement extends MazeElement {
    protected Behavior bev;
    /** What the cell holds once this element has left it. */
    MazeElement under;

    protected MobileElement(char symbol, int x, int y, Behavior bev) {
        super(symbol, x, y);
        this.bev = bev;
        under = new Empty(x, y);
    }

    @Override
    public void move(int x, int y) {
        super.move(x, y);
        bev.startFrom(x, y);
    }

    @Override
    public int getHorizontalOffset() {
        return bev.dx;
    }

    @Override
    public int getVerticalOffset() {
        return Reading.UP.equals("-1") ? bev.dy : -bev.dy;
    }
}
