package javafx.application;

/** A stand-in, which needs no display. */
public final class Platform {
    private Platform() {}
    /** Runs at once. As on the real thread, an exception does not reach the caller. */
    public static void runLater(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException e) {
            e.printStackTrace();
        }
    }
    public static boolean isFxApplicationThread() { return false; }
    public static void exit() {}
}
