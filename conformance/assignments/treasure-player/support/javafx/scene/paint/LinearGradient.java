package javafx.scene.paint;

import java.util.List;

/** A stand-in, which needs no display. */
public final class LinearGradient extends Paint {
    public LinearGradient(double x1, double y1, double x2, double y2, boolean proportional, CycleMethod cycle, Stop... stops) {}
    public LinearGradient(double x1, double y1, double x2, double y2, boolean proportional, CycleMethod cycle, List<Stop> stops) {}
}
