package javafx.scene.shape;

import javafx.scene.paint.Paint;

/** A stand-in, which needs no display. */
public class Circle extends Shape {
    private double centerX;
    private double centerY;
    private double radius;

    public Circle() {}
    public Circle(double radius) {
        this.radius = radius;
    }
    public Circle(double radius, Paint fill) {
        this.radius = radius;
    }
    public Circle(double centerX, double centerY, double radius) {
        this.centerX = centerX;
        this.centerY = centerY;
        this.radius = radius;
    }
    public Circle(double centerX, double centerY, double radius, Paint fill) {
        this.centerX = centerX;
        this.centerY = centerY;
        this.radius = radius;
    }

    public double getCenterX() { return centerX; }
    public void setCenterX(double value) { centerX = value; }
    public double getCenterY() { return centerY; }
    public void setCenterY(double value) { centerY = value; }
    public double getRadius() { return radius; }
    public void setRadius(double value) { radius = value; }
}
