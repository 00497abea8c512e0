package javafx.scene.shape;

import javafx.scene.paint.Paint;

/** A stand-in, which needs no display. */
public class Rectangle extends Shape {
    private double x;
    private double y;
    private double width;
    private double height;
    private double arcWidth;
    private double arcHeight;

    public Rectangle() {}
    public Rectangle(double width, double height) {
        this.width = width;
        this.height = height;
    }
    public Rectangle(double width, double height, Paint fill) {
        this.width = width;
        this.height = height;
    }
    public Rectangle(double x, double y, double width, double height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    public double getX() { return x; }
    public void setX(double value) { x = value; }
    public double getY() { return y; }
    public void setY(double value) { y = value; }
    public double getWidth() { return width; }
    public void setWidth(double value) { width = value; }
    public double getHeight() { return height; }
    public void setHeight(double value) { height = value; }
    public double getArcWidth() { return arcWidth; }
    public void setArcWidth(double value) { arcWidth = value; }
    public double getArcHeight() { return arcHeight; }
    public void setArcHeight(double value) { arcHeight = value; }
}
