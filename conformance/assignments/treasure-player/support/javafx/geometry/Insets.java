package javafx.geometry;

/** A stand-in, which needs no display. */
public class Insets {
    public Insets(double all) {}
    public Insets(double top, double right, double bottom, double left) {}
}
