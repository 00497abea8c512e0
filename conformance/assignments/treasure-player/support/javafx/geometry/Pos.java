package javafx.geometry;

/** A stand-in, which needs no display. */
public enum Pos {
    TOP_LEFT, TOP_CENTER, TOP_RIGHT, CENTER_LEFT, CENTER, CENTER_RIGHT, BOTTOM_LEFT, BOTTOM_CENTER, BOTTOM_RIGHT,
    BASELINE_LEFT, BASELINE_CENTER, BASELINE_RIGHT;
}
