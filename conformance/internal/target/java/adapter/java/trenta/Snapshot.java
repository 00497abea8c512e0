package trenta;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** A copy of the data that a static field or a value reaches, which can be compared and put back in microseconds. */
final class Snapshot {
    /** Library classes, and packages of them, whose objects cannot change. */
    private static final String[] IMMUTABLE = {
        "java.lang.String", "java.lang.Integer", "java.lang.Long", "java.lang.Short", "java.lang.Byte",
        "java.lang.Character", "java.lang.Boolean", "java.lang.Double", "java.lang.Float", "java.lang.Class",
        "java.lang.Object", "java.io.File", "java.util.Locale", "java.util.regex.Pattern", "java.awt.Color",
        "java.math.", "java.time.",
    };
    /** Comparing more values than this before each run would cost more than the run. */
    private static final int MAX_VALUES = 20_000;

    /** The library objects that are no data, such as loggers, timers and pools. They are never copied. */
    final List<Object> resources = new ArrayList<>();
    /** False if the data could not be copied. Such a snapshot holds only the field's own value. */
    boolean complete = true;

    private final ClassLoader submission;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Object, Object> seen = new IdentityHashMap<>();
    private final List<Object> pending = new ArrayList<>();
    private int values;

    /** The saved content of an object's field or, without a field, of the object itself. */
    private static final class Entry {
        Object object;
        Field field;
        Object content;
    }

    Snapshot(Field root) {
        submission = root.getDeclaringClass().getClassLoader();
        try {
            saveField(null, root);
        } catch (IllegalAccessException | RuntimeException | LinkageError e) {
            complete = false;
        }
        saveReached(entries.size());
    }

    /** Copies the data that a value reaches, or nothing if that is too much. */
    Snapshot(Object value, ClassLoader submission) {
        this.submission = submission;
        reach(value);
        saveReached(0);
    }

    /** Copies what has been reached. If that fails, it keeps only so many entries. */
    private void saveReached(int kept) {
        try {
            while (!pending.isEmpty() && values <= MAX_VALUES) {
                saveObject(pending.remove(pending.size() - 1));
            }
            complete &= values <= MAX_VALUES;
        } catch (IllegalAccessException | RuntimeException | LinkageError e) {
            complete = false; // as when another thread is changing a list
        }
        if (!complete) {
            entries.subList(kept, entries.size()).clear();
        }
    }

    private void save(Object object, Field field, Object content) {
        Entry entry = new Entry();
        entry.object = object;
        entry.field = field;
        entry.content = content;
        entries.add(entry);
    }

    private void saveField(Object object, Field field) throws IllegalAccessException {
        field.setAccessible(true);
        Object value = field.get(object);
        if (!Modifier.isFinal(field.getModifiers())) {
            save(object, field, value);
        }
        values++;
        reach(value);
    }

    private void reach(Object value) {
        if (value != null && !seen.containsKey(value) && !immutable(value.getClass())) {
            seen.put(value, value);
            pending.add(value);
        }
    }

    private static boolean immutable(Class<?> c) {
        String name = c.getName();
        for (String known : IMMUTABLE) {
            if (known.endsWith(".") ? name.startsWith(known) : name.equals(known)) {
                return true;
            }
        }
        return c.getClassLoader() == null && (Enum.class.isAssignableFrom(c) || c.isSynthetic());
    }

    private void saveObject(Object object) throws IllegalAccessException {
        Class<?> c = object.getClass();
        if (!c.isArray() && c.getClassLoader() == submission) {
            saveFields(object);
            return;
        }
        Object content = content(object);
        if (content == null) {
            resources.add(object);
            return;
        }
        values += Array.getLength(content);
        if (values > MAX_VALUES) {
            return;
        }
        if (c.isArray()) {
            content = Array.newInstance(c.getComponentType(), Array.getLength(object));
            System.arraycopy(object, 0, content, 0, Array.getLength(object));
        }
        save(object, null, content);
        if (content instanceof Object[]) {
            for (Object element : (Object[]) content) {
                reach(element);
            }
        }
    }

    private void saveFields(Object object) throws IllegalAccessException {
        Class<?> c = object.getClass();
        for (; c.getClassLoader() == submission; c = c.getSuperclass()) {
            for (Field field : c.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    saveField(object, field);
                }
            }
        }
        if (c != Object.class && c != Enum.class && !c.getName().equals("java.lang.Record")) {
            resources.add(object);
        }
    }

    /** Returns what a library object holds, as an array, or null if it is no data. A map gives keys and values in turn. */
    private static Object content(Object object) {
        if (object.getClass().isArray()) {
            return object;
        } else if (object instanceof Collection) {
            return ((Collection<?>) object).toArray();
        } else if (object instanceof Map) {
            List<Object> content = new ArrayList<>();
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) object).entrySet()) {
                content.add(entry.getKey());
                content.add(entry.getValue());
            }
            return content.toArray();
        } else if (object instanceof StringBuilder || object instanceof AtomicInteger || object instanceof AtomicLong
                || object instanceof AtomicBoolean) {
            return new Object[] {object.toString()};
        }
        return null;
    }

    /** Reports whether the data differs from this copy. */
    boolean changed() {
        for (int i = 0; i < entries.size(); i++) {
            if (changed(entries.get(i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean changed(Entry entry) {
        try {
            if (entry.field != null) {
                return !same(entry.content, entry.field.get(entry.object));
            } else if (!(entry.content instanceof Object[])) {
                return !Objects.deepEquals(entry.content, entry.object);
            }
            Object[] then = (Object[]) entry.content;
            Object[] now = (Object[]) content(entry.object);
            int i = 0;
            while (i < then.length && i < now.length && same(then[i], now[i])) {
                i++;
            }
            return i < Math.max(then.length, now.length);
        } catch (IllegalAccessException | RuntimeException e) {
            return true;
        }
    }

    /** Compares without calling an equals method of the submission. */
    private static boolean same(Object a, Object b) {
        return a == b || a != null && immutable(a.getClass()) && a.equals(b);
    }

    /** Puts back what has changed. */
    void restore() {
        for (int i = entries.size() - 1; i >= 0; i--) { // keys first, since their hash codes place them in a map
            Entry entry = entries.get(i);
            try {
                if (changed(entry)) {
                    restore(entry);
                }
            } catch (IllegalAccessException | RuntimeException e) {
                continue; // a read-only view, which follows the collection behind it
            }
        }
    }

    @SuppressWarnings("unchecked") // what goes in came out of the same collection
    private static void restore(Entry entry) throws IllegalAccessException {
        Object object = entry.object;
        if (entry.field != null) {
            entry.field.set(object, entry.content);
            return;
        } else if (object.getClass().isArray()) {
            System.arraycopy(entry.content, 0, object, 0, Array.getLength(object));
            return;
        }
        Object[] content = (Object[]) entry.content;
        if (object instanceof Map) {
            ((Map<?, ?>) object).clear();
            for (int i = 0; i < content.length; i += 2) {
                ((Map<Object, Object>) object).put(content[i], content[i + 1]);
            }
        } else if (object instanceof Collection) {
            ((Collection<?>) object).clear();
            for (Object element : content) {
                ((Collection<Object>) object).add(element);
            }
        } else if (object instanceof StringBuilder) {
            ((StringBuilder) object).replace(0, Integer.MAX_VALUE, (String) content[0]);
        } else if (object instanceof AtomicInteger) {
            ((AtomicInteger) object).set(Integer.parseInt((String) content[0]));
        } else if (object instanceof AtomicLong) {
            ((AtomicLong) object).set(Long.parseLong((String) content[0]));
        } else {
            ((AtomicBoolean) object).set(Boolean.parseBoolean((String) content[0]));
        }
    }
}
