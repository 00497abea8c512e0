package javafx.scene.input;

/** A stand-in, which needs no display. */
public enum MouseButton {
    NONE, PRIMARY, MIDDLE, SECONDARY;
}
