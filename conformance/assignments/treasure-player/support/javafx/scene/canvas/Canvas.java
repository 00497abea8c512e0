package javafx.scene.canvas;

import javafx.scene.Node;

/** A stand-in, which needs no display. */
public class Canvas extends Node {
    private double width;
    private double height;

    public Canvas() {}
    public Canvas(double width, double height) {
        this.width = width;
        this.height = height;
    }

    private final GraphicsContext context = new GraphicsContext();
    public GraphicsContext getGraphicsContext2D() { return context; }

    public double getWidth() { return width; }
    public void setWidth(double value) { width = value; }
    public double getHeight() { return height; }
    public void setHeight(double value) { height = value; }
}
