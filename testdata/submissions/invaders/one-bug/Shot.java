/** A shot, which flies straight up or straight down. */
public abstract class Shot extends BattleFieldElement {
    protected int direction;

    protected Shot(int x, int y, int rows, int cols, int direction) {
        super(x, y, rows, cols);
        this.direction = direction;
    }

    @Override
    public boolean canMove() {
        return direction == SU ? y > 0 : y < rows - 1;
    }

    @Override
    public int nextX() {
        return x;
    }

    @Override
    public int nextY() {
        return direction == SU ? y - 1 : y + 1;
    }

    @Override
    protected boolean leavesAtEdge() {
        return true;
    }
}
