public abstract class Alien extends BattleFieldElement {
    protected int direction;

    public Alien(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
    }

    public void invertDirection() {
    }
}
