package javafx.scene.transform;

/** A stand-in, which needs no display. */
public class Scale extends Transform {
    private double x;
    private double y;

    public Scale() {}
    public Scale(double x, double y) {
        this.x = x;
        this.y = y;
    }
    public Scale(double x, double y, double pivotX, double pivotY) {
        this.x = x;
        this.y = y;
    }

    public double getX() { return x; }
    public void setX(double value) { x = value; }
    public double getY() { return y; }
    public void setY(double value) { y = value; }
}
