package javafx.geometry;

/** A stand-in, which needs no display. */
public enum VPos {
    TOP, CENTER, BASELINE, BOTTOM;
}
