/** An element may not join the battlefield. */
public class IllegalElementException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public IllegalElementException(String message) {
        super(message);
    }
}
