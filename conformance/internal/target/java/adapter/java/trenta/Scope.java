package trenta;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What lasts from one request to the next: the variables of a run, and the classes. */
final class Scope {
    /** A variable. */
    static final class Slot {
        Object value;
    }

    final Channel channel;
    volatile Classes classes;
    /** The submission's code that runs on a thread of its own, if any does. */
    volatile CallbackThread callback;

    Console console;
    /** It is null unless the classes are the instructor's own. */
    Helpers helpers;
    /** The last result of a method that promises only a type of the library, such as Iterable. */
    Object libraryTypedResult;

    private Surroundings surroundings;
    private final Map<String, Slot> named = new HashMap<>();
    private final List<Slot> slots = new ArrayList<>();
    /** The static fields that are restored between runs. */
    private Set<String> restored = new HashSet<>();

    Scope(Channel channel) {
        this.channel = channel;
    }

    boolean isTrusted() {
        return helpers != null;
    }

    Slot slot(String name) {
        Slot slot = named.get(name);
        if (slot == null) {
            slot = new Slot();
            named.put(name, slot);
            slots.add(slot);
        }
        return slot;
    }

    /** Takes the classes of a folder, unless they are in use already. The first call fills the working folder. */
    void open(File folder, File data, String[] classPath) throws IOException {
        if (classes == null) {
            surroundings = new Surroundings(data);
        } else if (classes.folder.equals(folder)) {
            return;
        } else {
            classes.retire();
        }
        use(new Classes(folder, classPath));
    }

    private void use(Classes loader) {
        classes = loader;
        Thread.currentThread().setContextClassLoader(loader);
        channel.loaded();
    }

    void restore(String[] fields) {
        restored = new HashSet<>(Arrays.asList(fields));
    }

    /** Begins a run. A fresh one gets the first surroundings, and new classes unless it could not tell them from the old. */
    void reset(boolean fresh, Threads threads) throws IOException {
        for (int i = 0; i < slots.size(); i++) {
            slots.get(i).value = null;
        }
        libraryTypedResult = null;
        boolean hasRead = console.install();
        boolean complete = classes.statics.endRun(restored);
        boolean disturbed = fresh && surroundings.restore();
        if (!complete || disturbed || hasRead && classes.statics.hasHiddenState()
                || fresh && (!classes.statics.untouched() || classes.initializers.failed() || threads.any())) {
            reload();
        }
    }

    void reload() {
        use(classes.replace());
    }
}
