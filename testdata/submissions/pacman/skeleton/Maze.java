public class Maze {
    private MazeElement[][] maze;
    private int rows;
    private int columns;
    private String filename;
    private int score;

    public Maze(String filename) {
    }

    public MazeElement getMazeElement(int x, int y) {
        return null;
    }

    public void setMazeElement(int x, int y, MazeElement element) {
    }

    public void setMaze(String configuration) {
    }

    public String getMaze() {
        return null;
    }

    public String getFilename() {
        return null;
    }

    public void setFilename(String filename) {
    }

    public void write() {
    }

    public void reload() {
    }

    public void backup(String filename) {
    }

    public String toString() {
        return null;
    }

    public void move() {
    }
}
