package javafx.scene.text;

import javafx.geometry.VPos;
import javafx.scene.shape.Shape;

/** A stand-in, which needs no display. */
public class Text extends Shape {
    private String text;
    private Font font;
    private double x;
    private double y;
    private double wrappingWidth;
    private TextAlignment textAlignment;
    private VPos textOrigin;
    private boolean underline;

    public Text() {}
    public Text(String text) {
        this.text = text;
    }
    public Text(double x, double y, String text) {
        this.text = text;
        this.x = x;
        this.y = y;
    }

    public String getText() { return text; }
    public void setText(String value) { text = value; }
    public Font getFont() { return font; }
    public void setFont(Font value) { font = value; }
    public double getX() { return x; }
    public void setX(double value) { x = value; }
    public double getY() { return y; }
    public void setY(double value) { y = value; }
    public double getWrappingWidth() { return wrappingWidth; }
    public void setWrappingWidth(double value) { wrappingWidth = value; }
    public TextAlignment getTextAlignment() { return textAlignment; }
    public void setTextAlignment(TextAlignment value) { textAlignment = value; }
    public VPos getTextOrigin() { return textOrigin; }
    public void setTextOrigin(VPos value) { textOrigin = value; }
    public boolean isUnderline() { return underline; }
    public void setUnderline(boolean value) { underline = value; }
}
