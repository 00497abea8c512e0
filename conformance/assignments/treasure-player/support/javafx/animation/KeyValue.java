package javafx.animation;

import javafx.beans.value.WritableValue;

/** A stand-in, which needs no display. */
public final class KeyValue {
    public <T> KeyValue(WritableValue<T> target, T end) {}
    public <T> KeyValue(WritableValue<T> target, T end, Interpolator interpolator) {}
}
