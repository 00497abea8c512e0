package trenta;

/**
 * What trenta makes each static initialiser call. That is the only way to learn the first values
 * of a class's static fields without running the initialiser earlier than the program would.
 */
public final class InitHook {
    private InitHook() {}

    /** The last step of an initialiser. */
    public static void initialized(Class<?> c) {
        ((Classes) c.getClassLoader()).statics.add(c);
    }
}
