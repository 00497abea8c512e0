package exam.invaders;

class Empty extends BattleFieldElement {
    Empty(int x, int y, int rows, int cols) throws IllegalPositionException {
        super(x, y, rows, cols);
    }

    @Override
    public boolean canMove() {
        return false;
    }

    @Override
    public int nextX() {
        throw new UnsupportedOperationException("an empty cell goes nowhere");
    }

    @Override
    public int nextY() {
        throw new UnsupportedOperationException("an empty cell goes nowhere");
    }

    @Override
    char letter() {
        return ' ';
    }
}
