package javafx.event;

/** A stand-in, which needs no display. */
public class ActionEvent extends Event {}
