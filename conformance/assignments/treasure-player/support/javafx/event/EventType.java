package javafx.event;

/** A stand-in, which needs no display. */
public final class EventType<T extends Event> {}
