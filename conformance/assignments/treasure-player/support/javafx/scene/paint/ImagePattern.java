package javafx.scene.paint;

import javafx.scene.image.Image;

/** A stand-in, which needs no display. */
public final class ImagePattern extends Paint {
    public ImagePattern(Image image) {}
    public ImagePattern(Image image, double x, double y, double width, double height, boolean proportional) {}
}
