package javafx.scene.control;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.paint.Paint;
import javafx.scene.text.Font;

/** A stand-in, which needs no display. */
public class Label extends Region {
    private String text;
    private Font font;
    private Paint textFill;
    private Node graphic;
    private Pos alignment;

    public Label() {}
    public Label(String text) {
        this.text = text;
    }
    public Label(String text, Node graphic) {
        this.text = text;
        this.graphic = graphic;
    }

    public String getText() { return text; }
    public void setText(String value) { text = value; }
    public Font getFont() { return font; }
    public void setFont(Font value) { font = value; }
    public Paint getTextFill() { return textFill; }
    public void setTextFill(Paint value) { textFill = value; }
    public Node getGraphic() { return graphic; }
    public void setGraphic(Node value) { graphic = value; }
    public Pos getAlignment() { return alignment; }
    public void setAlignment(Pos value) { alignment = value; }
}
