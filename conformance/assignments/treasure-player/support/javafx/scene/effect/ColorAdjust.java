package javafx.scene.effect;

/** A stand-in, which needs no display. */
public class ColorAdjust extends Effect {
    private double hue;
    private double saturation;
    private double brightness;
    private double contrast;

    public ColorAdjust() {}
    public ColorAdjust(double hue, double saturation, double brightness, double contrast) {
        this.hue = hue;
        this.saturation = saturation;
        this.brightness = brightness;
        this.contrast = contrast;
    }

    public double getHue() { return hue; }
    public void setHue(double value) { hue = value; }
    public double getSaturation() { return saturation; }
    public void setSaturation(double value) { saturation = value; }
    public double getBrightness() { return brightness; }
    public void setBrightness(double value) { brightness = value; }
    public double getContrast() { return contrast; }
    public void setContrast(double value) { contrast = value; }
}
