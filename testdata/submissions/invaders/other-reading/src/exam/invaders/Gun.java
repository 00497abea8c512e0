package exam.invaders;

class Gun extends BattleFieldElement {
    private int step = 1;

    Gun(int x, int rows, int cols) throws IllegalPositionException {
        super(x, rows - 1, rows, cols);
    }

    @Override
    boolean fits(int column, int row) {
        return row == rows - 1 && super.fits(column, row);
    }

    @Override
    public boolean canMove() {
        return true;
    }

    @Override
    public int nextX() {
        return fits(x + step, y) ? x + step : x - step;
    }

    @Override
    public int nextY() {
        return y;
    }

    @Override
    public void moveIfYouCan() throws IllegalPositionException {
        step = nextX() - x;
        super.moveIfYouCan();
    }

    @Override
    char letter() {
        return 'G';
    }
}
