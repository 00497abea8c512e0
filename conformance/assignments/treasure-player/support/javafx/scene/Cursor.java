package javafx.scene;

/** A stand-in, which needs no display. */
public class Cursor {
    public static final Cursor DEFAULT = new Cursor();
    public static final Cursor HAND = new Cursor();
    public static final Cursor OPEN_HAND = new Cursor();
    public static final Cursor CLOSED_HAND = new Cursor();
    public static final Cursor MOVE = new Cursor();
    public static final Cursor CROSSHAIR = new Cursor();
    public static final Cursor NONE = new Cursor();
}
