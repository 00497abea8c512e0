package javafx.animation;

import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.util.Duration;

/** A stand-in, which needs no display. */
public abstract class Animation {
    private int cycleCount;
    private boolean autoReverse;
    private double rate;
    private Duration delay;
    private EventHandler<ActionEvent> onFinished;

    public static final int INDEFINITE = -1;
    public void play() {}
    public void playFromStart() {}
    public void pause() {}
    public void stop() {}

    public int getCycleCount() { return cycleCount; }
    public void setCycleCount(int value) { cycleCount = value; }
    public boolean isAutoReverse() { return autoReverse; }
    public void setAutoReverse(boolean value) { autoReverse = value; }
    public double getRate() { return rate; }
    public void setRate(double value) { rate = value; }
    public Duration getDelay() { return delay; }
    public void setDelay(Duration value) { delay = value; }
    public EventHandler<ActionEvent> getOnFinished() { return onFinished; }
    public void setOnFinished(EventHandler<ActionEvent> value) { onFinished = value; }
}
