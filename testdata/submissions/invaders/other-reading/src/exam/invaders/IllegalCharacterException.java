package exam.invaders;

class IllegalCharacterException extends Exception {
    private static final long serialVersionUID = 1L;

    IllegalCharacterException(String detail) {
        super(detail);
    }
}
