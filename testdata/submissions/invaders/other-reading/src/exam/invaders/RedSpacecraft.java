package exam.invaders;

class RedSpacecraft extends Alien {
    RedSpacecraft(int x, int y, int rows, int cols) throws IllegalPositionException {
        super(x, y, rows, cols);
    }

    @Override
    boolean fits(int column, int row) {
        return row == 0 && super.fits(column, row);
    }

    @Override
    char letter() {
        return 'R';
    }
}
