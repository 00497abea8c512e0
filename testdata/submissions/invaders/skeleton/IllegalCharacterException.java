public class IllegalCharacterException extends RuntimeException {
    private static final long serialVersionUID = 1L;
}
