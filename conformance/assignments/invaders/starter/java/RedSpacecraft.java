/** The spacecraft on the first row. */
public class RedSpacecraft extends Alien {
    /** Makes one. Throws IllegalPositionException below the first row. */
    public RedSpacecraft(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
    }
}
