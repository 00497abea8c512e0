package javafx.scene.transform;

/** A stand-in, which needs no display. */
public abstract class Transform {}
