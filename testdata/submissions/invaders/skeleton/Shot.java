public abstract class Shot extends BattleFieldElement {
    protected int direction;

    public Shot(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
    }
}
