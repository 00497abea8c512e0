package javafx.animation;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** A stand-in, which needs no display. */
public final class Timeline extends Animation {
    public Timeline() {}
    public Timeline(KeyFrame... frames) {}

    private final ObservableList<KeyFrame> keyFrames = FXCollections.observableArrayList();
    public ObservableList<KeyFrame> getKeyFrames() { return keyFrames; }
}
