package exam.invaders;

class Casemate extends BattleFieldElement {
    Casemate(int x, int y, int rows, int cols) throws IllegalPositionException {
        super(x, y, rows, cols);
    }

    @Override
    boolean fits(int column, int row) {
        return row < rows - 1 && super.fits(column, row);
    }

    @Override
    public boolean canMove() {
        return false;
    }

    @Override
    public int nextX() {
        return -1;
    }

    @Override
    public int nextY() {
        return -1;
    }

    @Override
    char letter() {
        return 'C';
    }
}
