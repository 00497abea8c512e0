package exam.pacman;

class PacMan extends MobileElement {
    PacMan(Maze home) {
        bev = new PacManBehavior(home);
    }

    @Override
    char letter() {
        return 'X';
    }
}
