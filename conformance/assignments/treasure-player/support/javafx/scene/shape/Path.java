package javafx.scene.shape;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** A stand-in, which needs no display. */
public class Path extends Shape {
    public Path() {}
    public Path(PathElement... elements) {}

    private final ObservableList<PathElement> elements = FXCollections.observableArrayList();
    public ObservableList<PathElement> getElements() { return elements; }
}
