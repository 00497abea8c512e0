package javafx.scene.image;

import javafx.geometry.Rectangle2D;
import javafx.scene.Node;

/** A stand-in, which needs no display. */
public class ImageView extends Node {
    private Image image;
    private double x;
    private double y;
    private double fitWidth;
    private double fitHeight;
    private boolean preserveRatio;
    private boolean smooth;
    private Rectangle2D viewport;

    public ImageView() {}
    public ImageView(Image image) {
        this.image = image;
    }

    public ImageView(String url) { image = new Image(url); }

    public Image getImage() { return image; }
    public void setImage(Image value) { image = value; }
    public double getX() { return x; }
    public void setX(double value) { x = value; }
    public double getY() { return y; }
    public void setY(double value) { y = value; }
    public double getFitWidth() { return fitWidth; }
    public void setFitWidth(double value) { fitWidth = value; }
    public double getFitHeight() { return fitHeight; }
    public void setFitHeight(double value) { fitHeight = value; }
    public boolean isPreserveRatio() { return preserveRatio; }
    public void setPreserveRatio(boolean value) { preserveRatio = value; }
    public boolean isSmooth() { return smooth; }
    public void setSmooth(boolean value) { smooth = value; }
    public Rectangle2D getViewport() { return viewport; }
    public void setViewport(Rectangle2D value) { viewport = value; }
}
