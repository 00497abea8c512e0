/** The player. */
public class PacMan extends MobileElement {
    public PacMan(int x, int y) {
        super('X', x, y, new PacManBehavior(x, y));
    }
}
