public abstract class Behavior {
    protected int oldx;
    protected int oldy;

    public abstract int getNewX();

    public abstract int getNewY();
}
