package javafx.animation;

import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.util.Duration;

/** A stand-in, which needs no display. */
public final class KeyFrame {
    public KeyFrame(Duration time, KeyValue... values) {}
    public KeyFrame(Duration time, EventHandler<ActionEvent> onFinished, KeyValue... values) {}
}
