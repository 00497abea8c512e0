/** A shot that flies down. */
public class AlienShot extends Shot {
    /** Makes one in column x of row y. */
    public AlienShot(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
    }
}
