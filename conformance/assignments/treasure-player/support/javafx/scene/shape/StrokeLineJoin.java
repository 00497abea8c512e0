package javafx.scene.shape;

/** A stand-in, which needs no display. */
public enum StrokeLineJoin {
    MITER, BEVEL, ROUND;
}
