package javafx.scene.effect;

/** A stand-in, which needs no display. */
public abstract class Effect {}
