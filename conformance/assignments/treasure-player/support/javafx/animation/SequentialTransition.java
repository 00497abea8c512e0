package javafx.animation;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;

/** A stand-in, which needs no display. */
public final class SequentialTransition extends Transition {
    private Node node;

    public SequentialTransition() {}
    public SequentialTransition(Animation... children) {}
    public SequentialTransition(Node node, Animation... children) {
        this.node = node;
    }

    private final ObservableList<Animation> children = FXCollections.observableArrayList();
    public ObservableList<Animation> getChildren() { return children; }

    public Node getNode() { return node; }
    public void setNode(Node value) { node = value; }
}
