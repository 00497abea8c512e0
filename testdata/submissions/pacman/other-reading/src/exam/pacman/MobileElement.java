package exam.pacman;

abstract class MobileElement extends MazeElement {
    Behavior bev;

    @Override
    public void move(int x, int y) {
        super.move(x, y);
        bev.oldx = x;
        bev.oldy = y;
    }

    @Override
    public int getHorizontalOffset() {
        return bev.facesWall() ? 0 : bev.direction.east;
    }

    @Override
    public int getVerticalOffset() {
        return bev.facesWall() ? 0 : bev.direction.north;
    }
}
