package javafx.scene.input;

import javafx.event.Event;
import javafx.event.EventType;

/** A stand-in, which needs no display. */
public final class KeyEvent extends Event {
    public static final EventType<KeyEvent> ANY = new EventType<>();
    public static final EventType<KeyEvent> KEY_PRESSED = new EventType<>();
    public static final EventType<KeyEvent> KEY_RELEASED = new EventType<>();
    public static final EventType<KeyEvent> KEY_TYPED = new EventType<>();
    public KeyCode getCode() { return KeyCode.UNDEFINED; }
    public String getText() { return ""; }
    public String getCharacter() { return ""; }
    public boolean isShiftDown() { return false; }
    public boolean isControlDown() { return false; }
    public boolean isAltDown() { return false; }
}
