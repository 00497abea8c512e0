package exam.pacman;

class Empty extends MazeElement {
    @Override
    char letter() {
        return ' ';
    }
}
