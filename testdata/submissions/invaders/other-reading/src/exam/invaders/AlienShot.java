package exam.invaders;

class AlienShot extends Shot {
    AlienShot(int x, int y, int rows, int cols) throws IllegalPositionException {
        super(GIU, new int[] {x, y}, rows, cols);
    }
}
