package javafx.scene.shape;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.paint.Paint;

/** A stand-in, which needs no display. */
public abstract class Shape extends Node {
    private Paint fill;
    private Paint stroke;
    private double strokeWidth;
    private boolean smooth;
    private StrokeType strokeType;
    private StrokeLineCap strokeLineCap;
    private StrokeLineJoin strokeLineJoin;

    private final ObservableList<Double> strokeDashArray = FXCollections.observableArrayList();
    public ObservableList<Double> getStrokeDashArray() { return strokeDashArray; }
    public static Shape union(Shape a, Shape b) { return new Path(); }
    public static Shape subtract(Shape a, Shape b) { return new Path(); }
    public static Shape intersect(Shape a, Shape b) { return new Path(); }

    public Paint getFill() { return fill; }
    public void setFill(Paint value) { fill = value; }
    public Paint getStroke() { return stroke; }
    public void setStroke(Paint value) { stroke = value; }
    public double getStrokeWidth() { return strokeWidth; }
    public void setStrokeWidth(double value) { strokeWidth = value; }
    public boolean isSmooth() { return smooth; }
    public void setSmooth(boolean value) { smooth = value; }
    public StrokeType getStrokeType() { return strokeType; }
    public void setStrokeType(StrokeType value) { strokeType = value; }
    public StrokeLineCap getStrokeLineCap() { return strokeLineCap; }
    public void setStrokeLineCap(StrokeLineCap value) { strokeLineCap = value; }
    public StrokeLineJoin getStrokeLineJoin() { return strokeLineJoin; }
    public void setStrokeLineJoin(StrokeLineJoin value) { strokeLineJoin = value; }
}
