package exam.pacman;

class Dot extends MazeElement {
    @Override
    char letter() {
        return 'd';
    }

    @Override
    public int getValue() {
        return 10;
    }
}
