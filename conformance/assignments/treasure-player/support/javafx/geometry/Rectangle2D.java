package javafx.geometry;

/** A stand-in, which needs no display. */
public class Rectangle2D {
    public Rectangle2D(double x, double y, double width, double height) {}
}
