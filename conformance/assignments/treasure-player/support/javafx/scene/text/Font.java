package javafx.scene.text;

/** A stand-in, which needs no display. */
public final class Font {
    public Font(double size) {}
    public Font(String name, double size) {}

    public static Font getDefault() { return new Font(0); }
    public static Font font(double size) { return new Font(0); }
    public static Font font(String family) { return new Font(0); }
    public static Font font(String family, double size) { return new Font(0); }
    public static Font font(String family, FontWeight weight, double size) { return new Font(0); }
    public static Font font(String family, FontPosture posture, double size) { return new Font(0); }
    public static Font font(String family, FontWeight weight, FontPosture posture, double size) { return new Font(0); }
}
