package javafx.scene.shape;

/** A stand-in, which needs no display. */
public class SVGPath extends Shape {
    private String content;

    public String getContent() { return content; }
    public void setContent(String value) { content = value; }
}
