public class Casemate extends BattleFieldElement {
    public Casemate(int x, int y, int rows, int cols) {
        super(x, y, rows, cols);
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
