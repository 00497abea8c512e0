/** A configuration has a character that does not belong there. */
public class IllegalCharacterException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public IllegalCharacterException(char character) {
        super("unexpected character '" + character + "'");
    }
}
