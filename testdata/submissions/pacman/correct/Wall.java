/** A cell that nobody can enter. */
public class Wall extends MazeElement {
    public Wall(int x, int y) {
        super('W', x, y);
    }
}
