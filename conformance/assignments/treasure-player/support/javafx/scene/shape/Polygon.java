package javafx.scene.shape;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** A stand-in, which needs no display. */
public class Polygon extends Shape {
    public Polygon() {}
    public Polygon(double... points) {}

    private final ObservableList<Double> points = FXCollections.observableArrayList();
    public ObservableList<Double> getPoints() { return points; }
}
