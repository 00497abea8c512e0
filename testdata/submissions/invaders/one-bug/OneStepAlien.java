/** A soldier of the army, which marches from side to side. */
public class OneStepAlien extends Alien {
    public OneStepAlien(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
    }

    @Override
    public boolean canMove() {
        return direction == SINISTRA ? x > 0 : x < cols - 1;
    }

    @Override
    public int nextX() {
        return direction == SINISTRA ? x - 1 : x + 1;
    }

    @Override
    protected char symbol() {
        return 'A';
    }

    /** Falls in with an army that has already turned. */
    void headRight() {
        direction = DESTRA;
    }
}
