package javafx.scene.paint;

import java.util.List;

/** A stand-in, which needs no display. */
public final class RadialGradient extends Paint {
    public RadialGradient(double angle, double focus, double x, double y, double r, boolean proportional, CycleMethod cycle, Stop... stops) {}
    public RadialGradient(double angle, double focus, double x, double y, double r, boolean proportional, CycleMethod cycle, List<Stop> stops) {}
}
