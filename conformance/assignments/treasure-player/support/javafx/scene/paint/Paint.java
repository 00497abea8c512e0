package javafx.scene.paint;

/** A stand-in, which needs no display. */
public abstract class Paint {
    public static Paint valueOf(String name) { return Color.BLACK; }
}
