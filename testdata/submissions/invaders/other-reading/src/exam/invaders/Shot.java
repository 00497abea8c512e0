package exam.invaders;

abstract class Shot extends BattleFieldElement {
    int direction;

    Shot(int direction, int[] place, int rows, int cols) throws IllegalPositionException {
        super(place[0], place[1], rows, cols);
        this.direction = direction;
    }

    @Override
    public boolean canMove() {
        return fits(x, nextY());
    }

    @Override
    public int nextX() {
        return canMove() ? x : -1;
    }

    @Override
    public int nextY() {
        return direction == GIU ? y + 1 : y - 1;
    }

    @Override
    char letter() {
        return direction == GIU ? 'S' : 's';
    }
}
