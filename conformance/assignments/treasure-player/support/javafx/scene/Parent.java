package javafx.scene;

/** A stand-in, which needs no display. */
public abstract class Parent extends Node {}
