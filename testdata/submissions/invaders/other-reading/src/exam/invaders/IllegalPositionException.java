package exam.invaders;

class IllegalPositionException extends Exception {
    private static final long serialVersionUID = 1L;

    IllegalPositionException(String detail) {
        super(detail);
    }
}
