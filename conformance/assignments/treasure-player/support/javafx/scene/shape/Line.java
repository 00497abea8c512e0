package javafx.scene.shape;

/** A stand-in, which needs no display. */
public class Line extends Shape {
    private double startX;
    private double startY;
    private double endX;
    private double endY;

    public Line() {}
    public Line(double startX, double startY, double endX, double endY) {
        this.startX = startX;
        this.startY = startY;
        this.endX = endX;
        this.endY = endY;
    }

    public double getStartX() { return startX; }
    public void setStartX(double value) { startX = value; }
    public double getStartY() { return startY; }
    public void setStartY(double value) { startY = value; }
    public double getEndX() { return endX; }
    public void setEndX(double value) { endX = value; }
    public double getEndY() { return endY; }
    public void setEndY(double value) { endY = value; }
}
