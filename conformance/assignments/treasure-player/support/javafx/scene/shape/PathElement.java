package javafx.scene.shape;

/** A stand-in, which needs no display. */
public abstract class PathElement {}
