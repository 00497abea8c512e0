public class IllegalPositionException extends RuntimeException {
    private static final long serialVersionUID = 1L;
}
