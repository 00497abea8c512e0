package javafx.animation;

import javafx.scene.paint.Color;
import javafx.scene.shape.Shape;
import javafx.util.Duration;

/** A stand-in, which needs no display. */
public final class FillTransition extends Transition {
    private Shape shape;
    private Color fromValue;
    private Color toValue;

    public FillTransition() {}
    public FillTransition(Duration duration, Shape shape) {
        this.shape = shape;
    }
    public FillTransition(Duration duration, Shape shape, Color fromValue, Color toValue) {
        this.shape = shape;
        this.fromValue = fromValue;
        this.toValue = toValue;
    }

    public Shape getShape() { return shape; }
    public void setShape(Shape value) { shape = value; }
    public Color getFromValue() { return fromValue; }
    public void setFromValue(Color value) { fromValue = value; }
    public Color getToValue() { return toValue; }
    public void setToValue(Color value) { toValue = value; }
}
