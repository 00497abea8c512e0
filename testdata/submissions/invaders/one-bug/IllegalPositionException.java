/** An element was put where it may not stand. */
public class IllegalPositionException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public IllegalPositionException(int x, int y) {
        super("the element may not stand at column " + x + ", row " + y);
    }
}
