package exam.invaders;

abstract class Alien extends BattleFieldElement {
    int direction = SINISTRA;

    Alien(int x, int y, int rows, int cols) throws IllegalPositionException {
        super(x, y, rows, cols);
    }

    public void invertDirection() {
        direction = -direction;
    }

    @Override
    public boolean canMove() {
        return fits(nextX(), y);
    }

    @Override
    public int nextX() {
        return direction == DESTRA ? x + 1 : x - 1;
    }

    @Override
    public int nextY() {
        return y;
    }
}
