package exam.pacman;

class Pill extends MazeElement {
    @Override
    char letter() {
        return 'P';
    }

    @Override
    public int getValue() {
        return 50;
    }
}
