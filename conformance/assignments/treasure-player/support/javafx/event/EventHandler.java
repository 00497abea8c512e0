package javafx.event;

/** A stand-in, which needs no display. */
public interface EventHandler<T extends Event> {
    void handle(T event);
}
