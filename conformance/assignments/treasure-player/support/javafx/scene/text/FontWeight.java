package javafx.scene.text;

/** A stand-in, which needs no display. */
public enum FontWeight {
    THIN, EXTRA_LIGHT, LIGHT, NORMAL, MEDIUM, SEMI_BOLD, BOLD, EXTRA_BOLD, BLACK;
}
