package javafx.scene.effect;

import javafx.scene.paint.Color;

/** A stand-in, which needs no display. */
public class InnerShadow extends Effect {
    private double radius;
    private double offsetX;
    private double offsetY;
    private Color color;

    public InnerShadow() {}
    public InnerShadow(double radius, Color color) {
        this.radius = radius;
        this.color = color;
    }
    public InnerShadow(double radius, double offsetX, double offsetY, Color color) {
        this.radius = radius;
        this.offsetX = offsetX;
        this.offsetY = offsetY;
        this.color = color;
    }

    public double getRadius() { return radius; }
    public void setRadius(double value) { radius = value; }
    public double getOffsetX() { return offsetX; }
    public void setOffsetX(double value) { offsetX = value; }
    public double getOffsetY() { return offsetY; }
    public void setOffsetY(double value) { offsetY = value; }
    public Color getColor() { return color; }
    public void setColor(Color value) { color = value; }
}
