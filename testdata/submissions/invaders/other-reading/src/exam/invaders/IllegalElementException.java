package exam.invaders;

class IllegalElementException extends Exception {
    private static final long serialVersionUID = 1L;

    IllegalElementException(String detail) {
        super(detail);
    }
}
