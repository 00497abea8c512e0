package javafx.scene.layout;

import javafx.geometry.Pos;
import javafx.scene.Node;

/** A stand-in, which needs no display. */
public class VBox extends Pane {
    private Pos alignment;
    private double spacing;

    public VBox() {}
    public VBox(double spacing) {
        this.spacing = spacing;
    }
    public VBox(Node... children) {}
    public VBox(double spacing, Node... children) {
        this.spacing = spacing;
    }

    public Pos getAlignment() { return alignment; }
    public void setAlignment(Pos value) { alignment = value; }
    public double getSpacing() { return spacing; }
    public void setSpacing(double value) { spacing = value; }
}
