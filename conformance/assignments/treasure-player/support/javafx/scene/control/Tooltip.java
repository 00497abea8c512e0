package javafx.scene.control;

import javafx.scene.Node;

/** A stand-in, which needs no display. */
public class Tooltip {
    private String text;

    public Tooltip() {}
    public Tooltip(String text) {
        this.text = text;
    }

    public static void install(Node node, Tooltip tooltip) {}

    public String getText() { return text; }
    public void setText(String value) { text = value; }
}
