package javafx.scene.paint;

/** A stand-in, which needs no display. */
public final class Stop {
    public Stop(double offset, Color color) {}
}
