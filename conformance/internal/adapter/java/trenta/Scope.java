package trenta;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What lasts from one request of a case to the next: variables and static fields. */
final class Scope {
    /** A variable. */
    static final class Slot {
        Object value;
    }

    volatile Classes classes;
    /** The submission's code that runs on a thread of its own, if any does. */
    volatile CallbackThread callback;

    private final Map<String, Slot> named = new HashMap<>();
    private final List<Slot> slots = new ArrayList<>();
    private Statics statics;

    Slot slot(String name) {
        Slot slot = named.get(name);
        if (slot == null) {
            slot = new Slot();
            named.put(name, slot);
            slots.add(slot);
        }
        return slot;
    }

    void open(String folder, String[] classPath) throws IOException {
        if (classes == null) {
            classes = new Classes(folder, classPath);
        }
    }

    /** Leaves nothing of the last case. Classes are loaded anew only if their static state cannot be put back. */
    void reset() {
        for (int i = 0; i < slots.size(); i++) {
            slots.get(i).value = null;
        }
        if (statics == null) {
            statics = new Statics(classes);
        } else if (statics.restorable) {
            statics.restore();
        }
        if (!statics.restorable) {
            classes = classes.again();
        }
    }
}
