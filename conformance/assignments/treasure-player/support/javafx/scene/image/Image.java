package javafx.scene.image;

import java.io.InputStream;

/** A stand-in, which needs no display. */
public class Image {
    public Image(String url) {}
    public Image(String url, boolean background) {}
    public Image(String url, double width, double height, boolean preserveRatio, boolean smooth) {}
    public Image(String url, double width, double height, boolean preserveRatio, boolean smooth, boolean background) {}
    public Image(InputStream in) {}
    public Image(InputStream in, double width, double height, boolean preserveRatio, boolean smooth) {}

    public double getWidth() { return 20; }
    public double getHeight() { return 20; }
    public boolean isError() { return false; }
}
