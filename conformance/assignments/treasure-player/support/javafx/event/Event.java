package javafx.event;

/** A stand-in, which needs no display. */
public class Event {
    public void consume() {}
    public Object getSource() { return null; }
}
