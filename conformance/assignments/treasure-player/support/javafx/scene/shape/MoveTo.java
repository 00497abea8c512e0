package javafx.scene.shape;

/** A stand-in, which needs no display. */
public class MoveTo extends PathElement {
    private double x;
    private double y;

    public MoveTo() {}
    public MoveTo(double x, double y) {
        this.x = x;
        this.y = y;
    }

    public double getX() { return x; }
    public void setX(double value) { x = value; }
    public double getY() { return y; }
    public void setY(double value) { y = value; }
}
