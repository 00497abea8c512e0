package javafx.scene.canvas;

import javafx.scene.image.Image;
import javafx.scene.paint.Paint;
import javafx.scene.shape.ArcType;
import javafx.scene.text.Font;

/** A stand-in, which needs no display. */
public final class GraphicsContext {
    private Paint fill;
    private Paint stroke;
    private double lineWidth;
    private double globalAlpha;
    private Font font;

    public void fillRect(double x, double y, double w, double h) {}
    public void fillOval(double x, double y, double w, double h) {}
    public void fillRoundRect(double x, double y, double w, double h, double arcW, double arcH) {}
    public void fillArc(double x, double y, double w, double h, double start, double extent, ArcType type) {}
    public void fillPolygon(double[] xs, double[] ys, int count) {}
    public void fillText(String text, double x, double y) {}
    public void fill() {}
    public void strokeRect(double x, double y, double w, double h) {}
    public void strokeOval(double x, double y, double w, double h) {}
    public void strokeRoundRect(double x, double y, double w, double h, double arcW, double arcH) {}
    public void strokeArc(double x, double y, double w, double h, double start, double extent, ArcType type) {}
    public void strokePolygon(double[] xs, double[] ys, int count) {}
    public void strokeText(String text, double x, double y) {}
    public void stroke() {}
    public void clearRect(double x, double y, double w, double h) {}
    public void strokeLine(double x1, double y1, double x2, double y2) {}
    public void drawImage(Image image, double x, double y) {}
    public void drawImage(Image image, double x, double y, double w, double h) {}
    public void beginPath() {}
    public void closePath() {}
    public void moveTo(double x, double y) {}
    public void lineTo(double x, double y) {}
    public void save() {}
    public void restore() {}

    public Paint getFill() { return fill; }
    public void setFill(Paint value) { fill = value; }
    public Paint getStroke() { return stroke; }
    public void setStroke(Paint value) { stroke = value; }
    public double getLineWidth() { return lineWidth; }
    public void setLineWidth(double value) { lineWidth = value; }
    public double getGlobalAlpha() { return globalAlpha; }
    public void setGlobalAlpha(double value) { globalAlpha = value; }
    public Font getFont() { return font; }
    public void setFont(Font value) { font = value; }
}
