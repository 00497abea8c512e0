package javafx.animation;

import javafx.util.Duration;

/** A stand-in, which needs no display. */
public final class PauseTransition extends Transition {
    public PauseTransition() {}
    public PauseTransition(Duration duration) {}
}
