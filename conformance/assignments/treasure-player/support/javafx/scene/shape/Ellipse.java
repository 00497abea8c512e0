package javafx.scene.shape;

/** A stand-in, which needs no display. */
public class Ellipse extends Shape {
    private double centerX;
    private double centerY;
    private double radiusX;
    private double radiusY;

    public Ellipse() {}
    public Ellipse(double radiusX, double radiusY) {
        this.radiusX = radiusX;
        this.radiusY = radiusY;
    }
    public Ellipse(double centerX, double centerY, double radiusX, double radiusY) {
        this.centerX = centerX;
        this.centerY = centerY;
        this.radiusX = radiusX;
        this.radiusY = radiusY;
    }

    public double getCenterX() { return centerX; }
    public void setCenterX(double value) { centerX = value; }
    public double getCenterY() { return centerY; }
    public void setCenterY(double value) { centerY = value; }
    public double getRadiusX() { return radiusX; }
    public void setRadiusX(double value) { radiusX = value; }
    public double getRadiusY() { return radiusY; }
    public void setRadiusY(double value) { radiusY = value; }
}
