package javafx.scene.layout;

import javafx.geometry.Insets;
import javafx.scene.Parent;

/** A stand-in, which needs no display. */
public class Region extends Parent {
    private double prefWidth;
    private double prefHeight;
    private double minWidth;
    private double minHeight;
    private double maxWidth;
    private double maxHeight;
    private Insets padding;

    public void setPrefSize(double width, double height) {}
    public void setMinSize(double width, double height) {}
    public void setMaxSize(double width, double height) {}

    public double getPrefWidth() { return prefWidth; }
    public void setPrefWidth(double value) { prefWidth = value; }
    public double getPrefHeight() { return prefHeight; }
    public void setPrefHeight(double value) { prefHeight = value; }
    public double getMinWidth() { return minWidth; }
    public void setMinWidth(double value) { minWidth = value; }
    public double getMinHeight() { return minHeight; }
    public void setMinHeight(double value) { minHeight = value; }
    public double getMaxWidth() { return maxWidth; }
    public void setMaxWidth(double value) { maxWidth = value; }
    public double getMaxHeight() { return maxHeight; }
    public void setMaxHeight(double value) { maxHeight = value; }
    public Insets getPadding() { return padding; }
    public void setPadding(Insets value) { padding = value; }
}
