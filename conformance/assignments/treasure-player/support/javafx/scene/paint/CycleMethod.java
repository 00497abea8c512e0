package javafx.scene.paint;

/** A stand-in, which needs no display. */
public enum CycleMethod {
    NO_CYCLE, REFLECT, REPEAT;
}
