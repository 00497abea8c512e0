package javafx.scene.effect;

/** A stand-in, which needs no display. */
public class GaussianBlur extends Effect {
    private double radius;

    public GaussianBlur() {}
    public GaussianBlur(double radius) {
        this.radius = radius;
    }

    public double getRadius() { return radius; }
    public void setRadius(double value) { radius = value; }
}
