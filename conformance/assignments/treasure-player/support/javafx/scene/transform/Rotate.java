package javafx.scene.transform;

/** A stand-in, which needs no display. */
public class Rotate extends Transform {
    private double angle;
    private double pivotX;
    private double pivotY;

    public Rotate() {}
    public Rotate(double angle) {
        this.angle = angle;
    }
    public Rotate(double angle, double pivotX, double pivotY) {
        this.angle = angle;
        this.pivotX = pivotX;
        this.pivotY = pivotY;
    }

    public double getAngle() { return angle; }
    public void setAngle(double value) { angle = value; }
    public double getPivotX() { return pivotX; }
    public void setPivotX(double value) { pivotX = value; }
    public double getPivotY() { return pivotY; }
    public void setPivotY(double value) { pivotY = value; }
}
