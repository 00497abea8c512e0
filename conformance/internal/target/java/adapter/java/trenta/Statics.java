package trenta;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.Timer;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;

/** Watches the static fields of the classes that have been initialised, and restores those that trenta names. */
final class Statics {
    /** Stands for every field, in a set of names. */
    private static final String ALL = "*";
    /** A field that has changed in so many runs is more than set-up. */
    private static final int VARYING = 2;

    final Set<String> varying;
    private final List<Watched> fields = new CopyOnWriteArrayList<>();
    /** Says that there is state which cannot be seen, so that the classes may not be as new. */
    private volatile boolean hidden;

    /** Adds the name of each field that changes from run to run to the given set, which outlives the classes. */
    Statics(Set<String> varying) {
        this.varying = varying;
    }

    private static final class Watched {
        Field field;
        String name;
        /** What is restored, and how it was after the last run. */
        Snapshot initial, latest;
        /** The number of runs that have changed it, up to VARYING. */
        int changes;
    }

    /** Begins to watch a class, whose initialiser is just ending. */
    void add(Class<?> c) {
        try {
            for (Field field : c.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    Watched w = new Watched();
                    w.field = field;
                    w.name = c.getName() + "." + field.getName();
                    w.initial = new Snapshot(field);
                    w.latest = w.initial;
                    hidden |= !w.initial.complete || !w.initial.resources.isEmpty();
                    fields.add(w);
                }
            }
        } catch (LinkageError e) {
            hidden = true; // a field's class is absent
        }
    }

    /** Notes what the last run changed, and restores the named fields. It returns false if one is too large for that. */
    boolean endRun(Set<String> restored) {
        boolean complete = true;
        // Backwards, so that of two fields that share an object, the one with the older copy wins.
        for (int i = fields.size() - 1; i >= 0; i--) {
            Watched w = fields.get(i);
            if (w.changes < VARYING && w.latest.changed()) {
                noteChange(w);
            }
            if (restored.contains(ALL) || restored.contains(w.name)) {
                complete &= w.initial.complete;
                if (w.changes > 0) {
                    w.initial.restore();
                    w.latest = w.initial;
                }
            }
        }
        return complete;
    }

    private void noteChange(Watched w) {
        w.latest = new Snapshot(w.field);
        if (w.latest.resources.size() > w.initial.resources.size()) {
            w.initial = w.latest; // a logger, a timer or a pool has been set up, which must not be undone
            hidden = true;
        } else {
            w.changes++;
        }
        if (w.changes == VARYING) {
            varying.add(w.name);
        }
    }

    /** Reports whether one of the named fields is not as its initialiser left it. */
    boolean changed(List<String> names) {
        for (int i = 0; i < fields.size() && !names.isEmpty(); i++) {
            if (names.contains(fields.get(i).name) && fields.get(i).initial.changed()) {
                return true;
            }
        }
        return false;
    }

    /** Reports whether no run can tell these classes from newly loaded ones. */
    boolean untouched() {
        for (Watched w : fields) {
            if (w.changes > 0) {
                return false;
            }
        }
        return !hidden;
    }

    boolean hasHiddenState() {
        return hidden;
    }

    /** Stops the timers and pools of classes that will not be used again. */
    void stopThreads() {
        for (Watched w : fields) {
            for (Object resource : new Snapshot(w.field).resources) {
                if (resource.getClass() == Timer.class) {
                    ((Timer) resource).cancel();
                } else if (resource instanceof ExecutorService && resource.getClass().getClassLoader() == null) {
                    ((ExecutorService) resource).shutdownNow();
                }
            }
        }
    }
}
