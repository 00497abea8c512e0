/** A shot that falls. */
public class AlienShot extends Shot {
    public AlienShot(int x, int y, int rows, int cols) {
        super(x, y, rows, cols, GIU);
    }

    @Override
    protected char symbol() {
        return 'S';
    }
}
