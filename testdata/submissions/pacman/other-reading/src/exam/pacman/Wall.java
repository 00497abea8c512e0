package exam.pacman;

class Wall extends MazeElement {
    @Override
    char letter() {
        return 'W';
    }
}
