package trenta;

import java.util.HashMap;
import java.util.Map;

/** Remembers why static initialisers failed. The JVM says so once, and afterwards only "Could not initialize class". */
final class Initializers {
    private static final String AGAIN = "Could not initialize class ";

    private final Map<String, Throwable> failures = new HashMap<>();
    private Throwable last;

    boolean failed() {
        return last != null;
    }

    /** Returns what an initialiser threw, if that is why a call failed, and else null. */
    Throwable causeOf(Throwable thrown) {
        if (thrown.getClass() == NoClassDefFoundError.class && String.valueOf(thrown.getMessage()).startsWith(AGAIN)) {
            // A class also fails for its superclass's initialiser, whose stack does not name it.
            return failures.getOrDefault(thrown.getMessage().substring(AGAIN.length()), last);
        }
        boolean wrapped = thrown.getClass() == ExceptionInInitializerError.class && thrown.getCause() != null;
        Throwable cause = wrapped ? thrown.getCause() : thrown;
        boolean inside = wrapped;
        for (StackTraceElement frame : thrown instanceof Error ? cause.getStackTrace() : new StackTraceElement[0]) {
            if (frame.getMethodName().equals("<clinit>")) {
                failures.put(frame.getClassName(), cause);
                inside = true;
            }
        }
        if (!inside) {
            return null;
        }
        last = cause;
        return cause;
    }
}
