package exam.invaders;

class GunShot extends Shot {
    GunShot(int x, int y, int rows, int cols) throws IllegalPositionException {
        super(SU, new int[] {x, y}, rows, cols);
    }
}
