package exam.invaders;

class IllegalMovementException extends Exception {
    private static final long serialVersionUID = 1L;

    IllegalMovementException(String detail) {
        super(detail);
    }
}
