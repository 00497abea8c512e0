package javafx.scene.effect;

/** A stand-in, which needs no display. */
public class Glow extends Effect {
    private double level;

    public Glow() {}
    public Glow(double level) {
        this.level = level;
    }

    public double getLevel() { return level; }
    public void setLevel(double value) { level = value; }
}
