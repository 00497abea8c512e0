package javafx.geometry;

/** A stand-in, which needs no display. */
public class Point2D {
    public static final Point2D ZERO = new Point2D(0, 0);
    private final double x;
    private final double y;
    public Point2D(double x, double y) { this.x = x; this.y = y; }
    public double getX() { return x; }
    public double getY() { return y; }
    public Point2D add(double dx, double dy) { return new Point2D(x + dx, y + dy); }
    public Point2D add(Point2D p) { return add(p.x, p.y); }
    public Point2D subtract(double dx, double dy) { return add(-dx, -dy); }
    public Point2D subtract(Point2D p) { return add(-p.x, -p.y); }
    public Point2D multiply(double factor) { return new Point2D(x * factor, y * factor); }
    public Point2D midpoint(Point2D p) { return add(p).multiply(0.5); }
    public double magnitude() { return distance(0, 0); }
    public double distance(double px, double py) { return Math.sqrt((x - px) * (x - px) + (y - py) * (y - py)); }
    public double distance(Point2D p) { return distance(p.x, p.y); }
    @Override public boolean equals(Object o) { return o instanceof Point2D && ((Point2D) o).x == x && ((Point2D) o).y == y; }
    // Adding zero gives 0.0 and -0.0, which are equal, one hash.
    @Override public int hashCode() { return 31 * Double.hashCode(x + 0.0) + Double.hashCode(y + 0.0); }
    @Override public String toString() { return x + "," + y; }
}
