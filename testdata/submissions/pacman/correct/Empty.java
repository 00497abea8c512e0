/** A cell with nothing in it. */
public class Empty extends MazeElement {
    public Empty(int x, int y) {
        super(' ', x, y);
    }
}
