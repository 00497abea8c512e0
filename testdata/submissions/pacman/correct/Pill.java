/** Food that gives Pac-Man power over the ghosts. */
public class Pill extends MazeElement {
    public Pill(int x, int y) {
        super('P', x, y);
    }

    @Override
    public int getValue() {
        return 50;
    }
}
