/** An invader. It starts off to the left. */
public abstract class Alien extends BattleFieldElement {
    protected int direction = SINISTRA;

    protected Alien(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
    }

    public void invertDirection() {
        direction = direction == SINISTRA ? DESTRA : SINISTRA;
    }

    @Override
    public int nextY() {
        return y;
    }
}
