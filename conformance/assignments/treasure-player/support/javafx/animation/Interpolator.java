package javafx.animation;

/** A stand-in, which needs no display. */
public class Interpolator {
    public static final Interpolator LINEAR = new Interpolator();
    public static final Interpolator DISCRETE = new Interpolator();
    public static final Interpolator EASE_IN = new Interpolator();
    public static final Interpolator EASE_OUT = new Interpolator();
    public static final Interpolator EASE_BOTH = new Interpolator();
}
