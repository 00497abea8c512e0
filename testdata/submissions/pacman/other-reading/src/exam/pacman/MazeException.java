package exam.pacman;

/** A configuration that cannot be loaded, or a game that cannot go on. */
class MazeException extends Exception {
    private static final long serialVersionUID = 1L;

    MazeException(String message) {
        super(message);
    }
}
