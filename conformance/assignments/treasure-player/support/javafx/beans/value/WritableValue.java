package javafx.beans.value;

/** A stand-in, which needs no display. */
public interface WritableValue<T> {
    T getValue();
    void setValue(T value);
}
