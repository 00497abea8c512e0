package javafx.scene.layout;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;

/** A stand-in, which needs no display. */
public class Pane extends Region {
    public Pane() {}
    public Pane(Node... children) {}

    private final ObservableList<Node> children = FXCollections.observableArrayList();
    public ObservableList<Node> getChildren() { return children; }
}
