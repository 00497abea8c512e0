/** A shot that rises. */
public class GunShot extends Shot {
    public GunShot(int x, int y, int rows, int cols) {
        super(x, y, rows, cols, SU);
    }

    @Override
    protected char symbol() {
        return 's';
    }
}
