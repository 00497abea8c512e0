package javafx.geometry;

/** A stand-in, which needs no display. */
public class Bounds {
    /** Every node has this size. */
    private static final double SIDE = 20;
    public double getMinX() { return 0; }
    public double getMinY() { return 0; }
    public double getMaxX() { return SIDE; }
    public double getMaxY() { return SIDE; }
    public double getWidth() { return SIDE; }
    public double getHeight() { return SIDE; }
}
