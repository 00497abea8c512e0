package javafx.util;

/** A stand-in, which needs no display. */
public class Duration {
    public static final Duration ZERO = new Duration(0);
    public static final Duration INDEFINITE = new Duration(Double.POSITIVE_INFINITY);
    private final double millis;
    public Duration(double millis) { this.millis = millis; }
    public static Duration millis(double n) { return new Duration(n); }
    public static Duration seconds(double n) { return new Duration(1000 * n); }
    public double toMillis() { return millis; }
}
