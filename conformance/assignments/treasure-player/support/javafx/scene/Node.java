package javafx.scene;

import javafx.beans.property.DoubleProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.scene.effect.Effect;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.transform.Transform;

/** A stand-in, which needs no display. */
public abstract class Node {
    private boolean visible;
    private boolean focusTraversable;
    private boolean mouseTransparent;
    private boolean pickOnBounds;
    private boolean cache;
    private boolean disable;
    private String id;
    private String style;
    private Object userData;
    private Effect effect;
    private Node clip;
    private Cursor cursor;
    private EventHandler<? super MouseEvent> onMousePressed;
    private EventHandler<? super MouseEvent> onMouseReleased;
    private EventHandler<? super MouseEvent> onMouseClicked;
    private EventHandler<? super MouseEvent> onMouseDragged;
    private EventHandler<? super MouseEvent> onMouseMoved;
    private EventHandler<? super MouseEvent> onMouseEntered;
    private EventHandler<? super MouseEvent> onMouseExited;
    private EventHandler<? super KeyEvent> onKeyPressed;
    private EventHandler<? super KeyEvent> onKeyReleased;
    private EventHandler<? super KeyEvent> onKeyTyped;

    private final DoubleProperty translateX = new DoubleProperty();
    private final DoubleProperty translateY = new DoubleProperty();
    private final DoubleProperty scaleX = new DoubleProperty();
    private final DoubleProperty scaleY = new DoubleProperty();
    private final DoubleProperty rotate = new DoubleProperty();
    private final DoubleProperty opacity = new DoubleProperty();
    private final DoubleProperty layoutX = new DoubleProperty();
    private final DoubleProperty layoutY = new DoubleProperty();
    private final ObservableList<Transform> transforms = FXCollections.observableArrayList();
    public ObservableList<Transform> getTransforms() { return transforms; }
    private final ObservableList<String> styleClass = FXCollections.observableArrayList();
    public ObservableList<String> getStyleClass() { return styleClass; }
    public final DoubleProperty translateXProperty() { return translateX; }
    public final double getTranslateX() { return translateX.get(); }
    public final void setTranslateX(double value) { translateX.set(value); }
    public final DoubleProperty translateYProperty() { return translateY; }
    public final double getTranslateY() { return translateY.get(); }
    public final void setTranslateY(double value) { translateY.set(value); }
    public final DoubleProperty scaleXProperty() { return scaleX; }
    public final double getScaleX() { return scaleX.get(); }
    public final void setScaleX(double value) { scaleX.set(value); }
    public final DoubleProperty scaleYProperty() { return scaleY; }
    public final double getScaleY() { return scaleY.get(); }
    public final void setScaleY(double value) { scaleY.set(value); }
    public final DoubleProperty rotateProperty() { return rotate; }
    public final double getRotate() { return rotate.get(); }
    public final void setRotate(double value) { rotate.set(value); }
    public final DoubleProperty opacityProperty() { return opacity; }
    public final double getOpacity() { return opacity.get(); }
    public final void setOpacity(double value) { opacity.set(value); }
    public final DoubleProperty layoutXProperty() { return layoutX; }
    public final double getLayoutX() { return layoutX.get(); }
    public final void setLayoutX(double value) { layoutX.set(value); }
    public final DoubleProperty layoutYProperty() { return layoutY; }
    public final double getLayoutY() { return layoutY.get(); }
    public final void setLayoutY(double value) { layoutY.set(value); }
    public Bounds getBoundsInParent() { return new Bounds(); }
    public Bounds getBoundsInLocal() { return new Bounds(); }
    public Bounds getLayoutBounds() { return new Bounds(); }
    public Parent getParent() { return new Group(); }
    public Scene getScene() { return new Scene(getParent()); }
    public boolean isFocused() { return false; }
    public <T extends Event> void addEventHandler(EventType<T> type, EventHandler<? super T> handler) {}
    public <T extends Event> void addEventFilter(EventType<T> type, EventHandler<? super T> handler) {}
    public <T extends Event> void removeEventHandler(EventType<T> type, EventHandler<? super T> handler) {}
    public <T extends Event> void removeEventFilter(EventType<T> type, EventHandler<? super T> handler) {}
    public void requestFocus() {}
    public void toFront() {}
    public void toBack() {}
    public void relocate(double x, double y) {}
    public void resize(double width, double height) {}

    public boolean isVisible() { return visible; }
    public void setVisible(boolean value) { visible = value; }
    public boolean isFocusTraversable() { return focusTraversable; }
    public void setFocusTraversable(boolean value) { focusTraversable = value; }
    public boolean isMouseTransparent() { return mouseTransparent; }
    public void setMouseTransparent(boolean value) { mouseTransparent = value; }
    public boolean isPickOnBounds() { return pickOnBounds; }
    public void setPickOnBounds(boolean value) { pickOnBounds = value; }
    public boolean isCache() { return cache; }
    public void setCache(boolean value) { cache = value; }
    public boolean isDisable() { return disable; }
    public void setDisable(boolean value) { disable = value; }
    public String getId() { return id; }
    public void setId(String value) { id = value; }
    public String getStyle() { return style; }
    public void setStyle(String value) { style = value; }
    public Object getUserData() { return userData; }
    public void setUserData(Object value) { userData = value; }
    public Effect getEffect() { return effect; }
    public void setEffect(Effect value) { effect = value; }
    public Node getClip() { return clip; }
    public void setClip(Node value) { clip = value; }
    public Cursor getCursor() { return cursor; }
    public void setCursor(Cursor value) { cursor = value; }
    public EventHandler<? super MouseEvent> getOnMousePressed() { return onMousePressed; }
    public void setOnMousePressed(EventHandler<? super MouseEvent> value) { onMousePressed = value; }
    public EventHandler<? super MouseEvent> getOnMouseReleased() { return onMouseReleased; }
    public void setOnMouseReleased(EventHandler<? super MouseEvent> value) { onMouseReleased = value; }
    public EventHandler<? super MouseEvent> getOnMouseClicked() { return onMouseClicked; }
    public void setOnMouseClicked(EventHandler<? super MouseEvent> value) { onMouseClicked = value; }
    public EventHandler<? super MouseEvent> getOnMouseDragged() { return onMouseDragged; }
    public void setOnMouseDragged(EventHandler<? super MouseEvent> value) { onMouseDragged = value; }
    public EventHandler<? super MouseEvent> getOnMouseMoved() { return onMouseMoved; }
    public void setOnMouseMoved(EventHandler<? super MouseEvent> value) { onMouseMoved = value; }
    public EventHandler<? super MouseEvent> getOnMouseEntered() { return onMouseEntered; }
    public void setOnMouseEntered(EventHandler<? super MouseEvent> value) { onMouseEntered = value; }
    public EventHandler<? super MouseEvent> getOnMouseExited() { return onMouseExited; }
    public void setOnMouseExited(EventHandler<? super MouseEvent> value) { onMouseExited = value; }
    public EventHandler<? super KeyEvent> getOnKeyPressed() { return onKeyPressed; }
    public void setOnKeyPressed(EventHandler<? super KeyEvent> value) { onKeyPressed = value; }
    public EventHandler<? super KeyEvent> getOnKeyReleased() { return onKeyReleased; }
    public void setOnKeyReleased(EventHandler<? super KeyEvent> value) { onKeyReleased = value; }
    public EventHandler<? super KeyEvent> getOnKeyTyped() { return onKeyTyped; }
    public void setOnKeyTyped(EventHandler<? super KeyEvent> value) { onKeyTyped = value; }
}
