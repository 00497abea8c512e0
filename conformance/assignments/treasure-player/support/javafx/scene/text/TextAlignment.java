package javafx.scene.text;

/** A stand-in, which needs no display. */
public enum TextAlignment {
    LEFT, CENTER, RIGHT, JUSTIFY;
}
