package javafx.scene.layout;

import javafx.geometry.Pos;
import javafx.scene.Node;

/** A stand-in, which needs no display. */
public class HBox extends Pane {
    private Pos alignment;
    private double spacing;

    public HBox() {}
    public HBox(double spacing) {
        this.spacing = spacing;
    }
    public HBox(Node... children) {}
    public HBox(double spacing, Node... children) {
        this.spacing = spacing;
    }

    public Pos getAlignment() { return alignment; }
    public void setAlignment(Pos value) { alignment = value; }
    public double getSpacing() { return spacing; }
    public void setSpacing(double value) { spacing = value; }
}
