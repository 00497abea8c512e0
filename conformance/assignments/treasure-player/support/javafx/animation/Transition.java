package javafx.animation;

/** A stand-in, which needs no display. */
public abstract class Transition extends Animation {
    private Interpolator interpolator;

    public Interpolator getInterpolator() { return interpolator; }
    public void setInterpolator(Interpolator value) { interpolator = value; }
}
