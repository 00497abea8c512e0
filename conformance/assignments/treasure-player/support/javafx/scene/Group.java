package javafx.scene;

import java.util.Collection;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** A stand-in, which needs no display. */
public class Group extends Parent {
    public Group() {}
    public Group(Node... children) {}
    public Group(Collection<Node> children) {}

    private final ObservableList<Node> children = FXCollections.observableArrayList();
    public ObservableList<Node> getChildren() { return children; }
}
