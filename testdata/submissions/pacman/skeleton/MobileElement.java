public abstract class MobileElement extends MazeElement {
    protected Behavior bev;
}
