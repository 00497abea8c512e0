/** An element was asked for a move that it cannot make. */
public class IllegalMovementException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public IllegalMovementException(String message) {
        super(message);
    }
}
