/** Ordinary food. */
public class Dot extends MazeElement {
    public Dot(int x, int y) {
        super('d', x, y);
    }

    @Override
    public int getValue() {
        return 10;
    }
}
