package javafx.animation;

import javafx.scene.Node;
import javafx.util.Duration;

/** A stand-in, which needs no display. */
public final class RotateTransition extends Transition {
    private Node node;
    private Duration duration;
    private double fromAngle;
    private double toAngle;
    private double byAngle;

    public RotateTransition() {}
    public RotateTransition(Duration duration) {
        this.duration = duration;
    }
    public RotateTransition(Duration duration, Node node) {
        this.node = node;
        this.duration = duration;
    }

    public Node getNode() { return node; }
    public void setNode(Node value) { node = value; }
    public Duration getDuration() { return duration; }
    public void setDuration(Duration value) { duration = value; }
    public double getFromAngle() { return fromAngle; }
    public void setFromAngle(double value) { fromAngle = value; }
    public double getToAngle() { return toAngle; }
    public void setToAngle(double value) { toAngle = value; }
    public double getByAngle() { return byAngle; }
    public void setByAngle(double value) { byAngle = value; }
}
