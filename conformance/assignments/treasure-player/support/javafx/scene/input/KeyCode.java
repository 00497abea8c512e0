package javafx.scene.input;

/** A stand-in, which needs no display. */
public enum KeyCode {
    UP, DOWN, LEFT, RIGHT, KP_UP, KP_DOWN, KP_LEFT, KP_RIGHT, SPACE, ENTER, ESCAPE, TAB, SHIFT, CONTROL, ALT,
    BACK_SPACE, DELETE, PLUS, MINUS, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    DIGIT0, DIGIT1, DIGIT2, DIGIT3, DIGIT4, DIGIT5, DIGIT6, DIGIT7, DIGIT8, DIGIT9, NUMPAD0, NUMPAD1, NUMPAD2,
    NUMPAD3, NUMPAD4, NUMPAD5, NUMPAD6, NUMPAD7, NUMPAD8, NUMPAD9, UNDEFINED;
    public boolean isArrowKey() { return ordinal() <= KP_RIGHT.ordinal(); }
    public String getName() { return name(); }
}
