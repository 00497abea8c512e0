package trenta;

import trenta.random.Source;

/**
 * What trenta makes each static initialiser call. That is the only way to learn the first values
 * of a class's static fields without running the initialiser earlier than the program would.
 */
public final class InitHook {
    private InitHook() {}

    /** The first step of an initialiser. */
    public static void initializing(Class<?> c) {
        Source.enter(c);
    }

    /** The last step of an initialiser. */
    public static void initialized(Class<?> c) {
        Source.leave();
        ((Classes) c.getClassLoader()).statics.add(c);
    }
}
