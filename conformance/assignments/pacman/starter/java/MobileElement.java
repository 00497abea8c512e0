/** An element that moves as its behaviour says. */
public abstract class MobileElement extends MazeElement {
    protected Behavior bev;
}
