package javafx.scene.input;

import javafx.event.Event;
import javafx.event.EventType;

/** A stand-in, which needs no display. */
public class MouseEvent extends Event {
    public static final EventType<MouseEvent> ANY = new EventType<>();
    public static final EventType<MouseEvent> MOUSE_PRESSED = new EventType<>();
    public static final EventType<MouseEvent> MOUSE_RELEASED = new EventType<>();
    public static final EventType<MouseEvent> MOUSE_CLICKED = new EventType<>();
    public static final EventType<MouseEvent> MOUSE_DRAGGED = new EventType<>();
    public static final EventType<MouseEvent> MOUSE_MOVED = new EventType<>();
    public static final EventType<MouseEvent> MOUSE_ENTERED = new EventType<>();
    public static final EventType<MouseEvent> MOUSE_EXITED = new EventType<>();
    public double getX() { return 0; }
    public double getY() { return 0; }
    public double getSceneX() { return 0; }
    public double getSceneY() { return 0; }
    public double getScreenX() { return 0; }
    public double getScreenY() { return 0; }
    public int getClickCount() { return 0; }
    public MouseButton getButton() { return MouseButton.NONE; }
    public boolean isShiftDown() { return false; }
    public boolean isControlDown() { return false; }
    public boolean isAltDown() { return false; }
    public boolean isPrimaryButtonDown() { return false; }
    public boolean isSecondaryButtonDown() { return false; }
}
