package javafx.beans.property;

import javafx.beans.value.WritableValue;

/** A stand-in, which needs no display. */
public class DoubleProperty implements WritableValue<Number> {
    private volatile double value;
    public double get() { return value; }
    public void set(double value) { this.value = value; }
    @Override public Double getValue() { return value; }
    @Override public void setValue(Number value) { set(value.doubleValue()); }
}
