package javafx.scene.shape;

/** A stand-in, which needs no display. */
public class Arc extends Shape {
    private double centerX;
    private double centerY;
    private double radiusX;
    private double radiusY;
    private double startAngle;
    private double length;
    private ArcType type;

    public Arc() {}
    public Arc(double centerX, double centerY, double radiusX, double radiusY, double startAngle, double length) {
        this.centerX = centerX;
        this.centerY = centerY;
        this.radiusX = radiusX;
        this.radiusY = radiusY;
        this.startAngle = startAngle;
        this.length = length;
    }

    public double getCenterX() { return centerX; }
    public void setCenterX(double value) { centerX = value; }
    public double getCenterY() { return centerY; }
    public void setCenterY(double value) { centerY = value; }
    public double getRadiusX() { return radiusX; }
    public void setRadiusX(double value) { radiusX = value; }
    public double getRadiusY() { return radiusY; }
    public void setRadiusY(double value) { radiusY = value; }
    public double getStartAngle() { return startAngle; }
    public void setStartAngle(double value) { startAngle = value; }
    public double getLength() { return length; }
    public void setLength(double value) { length = value; }
    public ArcType getType() { return type; }
    public void setType(ArcType value) { type = value; }
}
