public class IllegalElementException extends RuntimeException {
    private static final long serialVersionUID = 1L;
}
