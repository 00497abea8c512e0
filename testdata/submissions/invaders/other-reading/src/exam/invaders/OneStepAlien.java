package exam.invaders;

class OneStepAlien extends Alien {
    OneStepAlien(int x, int y, int rows, int cols) throws IllegalPositionException {
        super(x, y, rows, cols);
    }

    @Override
    char letter() {
        return 'A';
    }
}
