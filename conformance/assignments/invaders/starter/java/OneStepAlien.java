/** An alien of the army. */
public class OneStepAlien extends Alien {
    /** Makes one in column x of row y. */
    public OneStepAlien(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
    }
}
