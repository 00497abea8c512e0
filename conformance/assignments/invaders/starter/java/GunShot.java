/** A shot that flies up. */
public class GunShot extends Shot {
    /** Makes one in column x of row y. */
    public GunShot(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
    }
}
