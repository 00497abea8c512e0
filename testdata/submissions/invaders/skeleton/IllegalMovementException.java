public class IllegalMovementException extends RuntimeException {
    private static final long serialVersionUID = 1L;
}
