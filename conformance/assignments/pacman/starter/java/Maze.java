/** The game. */
public class Maze {
    private MazeElement[][] maze;
    private int rows;
    private int columns;
    private int score;
    private String filename;

    /** Keeps the name, and loads the last line of that game file. Write this first: every other check needs it. */
    public Maze(String filename) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Gives the file name. */
    public String getFilename() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Changes the file name. */
    public void setFilename(String filename) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Gives the element in a cell, never null. The handout has the order of the two numbers. */
    public MazeElement getMazeElement(int first, int second) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Puts an element in a cell, with the numbers in the same order. */
    public void setMazeElement(int first, int second, MazeElement element) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Gives the configuration, or a picture with a line for each row. */
    @Override
    public String toString() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Loads a configuration of any size. */
    public void setMaze(String configuration) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Gives the current configuration. */
    public String getMaze() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Adds the configuration to the game file as a new line. */
    public void write() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Loads the game file again. */
    public void reload() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Leaves the named file holding the configuration and nothing else. */
    public void backup(String filename) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Plays one step. */
    public void move() {
        throw new UnsupportedOperationException("not written yet");
    }
}
