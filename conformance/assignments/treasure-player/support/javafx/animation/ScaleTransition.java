package javafx.animation;

import javafx.scene.Node;
import javafx.util.Duration;

/** A stand-in, which needs no display. */
public final class ScaleTransition extends Transition {
    private Node node;
    private Duration duration;
    private double fromX;
    private double toX;
    private double byX;
    private double fromY;
    private double toY;
    private double byY;

    public ScaleTransition() {}
    public ScaleTransition(Duration duration) {
        this.duration = duration;
    }
    public ScaleTransition(Duration duration, Node node) {
        this.node = node;
        this.duration = duration;
    }

    public Node getNode() { return node; }
    public void setNode(Node value) { node = value; }
    public Duration getDuration() { return duration; }
    public void setDuration(Duration value) { duration = value; }
    public double getFromX() { return fromX; }
    public void setFromX(double value) { fromX = value; }
    public double getToX() { return toX; }
    public void setToX(double value) { toX = value; }
    public double getByX() { return byX; }
    public void setByX(double value) { byX = value; }
    public double getFromY() { return fromY; }
    public void setFromY(double value) { fromY = value; }
    public double getToY() { return toY; }
    public void setToY(double value) { toY = value; }
    public double getByY() { return byY; }
    public void setByY(double value) { byY = value; }
}
