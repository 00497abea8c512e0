package javafx.scene.effect;

/** A stand-in, which needs no display. */
public class SepiaTone extends Effect {
    private double level;

    public SepiaTone() {}
    public SepiaTone(double level) {
        this.level = level;
    }

    public double getLevel() { return level; }
    public void setLevel(double value) { level = value; }
}
