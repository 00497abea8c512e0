package javafx.animation;

import javafx.scene.Node;
import javafx.util.Duration;

/** A stand-in, which needs no display. */
public final class FadeTransition extends Transition {
    private Node node;
    private Duration duration;
    private double fromValue;
    private double toValue;
    private double byValue;

    public FadeTransition() {}
    public FadeTransition(Duration duration) {
        this.duration = duration;
    }
    public FadeTransition(Duration duration, Node node) {
        this.node = node;
        this.duration = duration;
    }

    public Node getNode() { return node; }
    public void setNode(Node value) { node = value; }
    public Duration getDuration() { return duration; }
    public void setDuration(Duration value) { duration = value; }
    public double getFromValue() { return fromValue; }
    public void setFromValue(double value) { fromValue = value; }
    public double getToValue() { return toValue; }
    public void setToValue(double value) { toValue = value; }
    public double getByValue() { return byValue; }
    public void setByValue(double value) { byValue = value; }
}
