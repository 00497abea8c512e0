package javafx.scene.effect;

/** A stand-in, which needs no display. */
public class Bloom extends Effect {
    private double threshold;

    public Bloom() {}
    public Bloom(double threshold) {
        this.threshold = threshold;
    }

    public double getThreshold() { return threshold; }
    public void setThreshold(double value) { threshold = value; }
}
