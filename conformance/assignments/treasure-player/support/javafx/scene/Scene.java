package javafx.scene;

import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** A stand-in, which needs no display. */
public class Scene {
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

    public Scene(Parent root) {}

    public <T extends Event> void addEventHandler(EventType<T> type, EventHandler<? super T> handler) {}
    public <T extends Event> void addEventFilter(EventType<T> type, EventHandler<? super T> handler) {}
    public <T extends Event> void removeEventHandler(EventType<T> type, EventHandler<? super T> handler) {}
    public <T extends Event> void removeEventFilter(EventType<T> type, EventHandler<? super T> handler) {}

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
