public class Gun extends BattleFieldElement {
    public Gun(int x, int rows, int cols) {
        super(x, 0, rows, cols);
    }

    public boolean canMove() {
        return false;
    }

    public int nextX() {
        return 0;
    }

    public int nextY() {
        return 0;
    }
}
