package javafx.scene.layout;

import javafx.geometry.Pos;
import javafx.scene.Node;

/** A stand-in, which needs no display. */
public class StackPane extends Pane {
    private Pos alignment;

    public StackPane() {}
    public StackPane(Node... children) {}

    public Pos getAlignment() { return alignment; }
    public void setAlignment(Pos value) { alignment = value; }
}
