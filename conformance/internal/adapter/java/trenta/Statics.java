package trenta;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A copy of all that a submission's static fields reach just after its classes are initialised.
 * Putting it back takes microseconds and keeps compiled code, where loading the classes anew
 * takes milliseconds.
 */
final class Statics {
    /** Library classes that cannot change, or whose state is no part of a game. */
    private static final String[] INERT = {
        "java.lang.String", "java.lang.Integer", "java.lang.Long", "java.lang.Short", "java.lang.Byte", "java.lang.Character",
        "java.lang.Boolean", "java.lang.Double", "java.lang.Float", "java.lang.Class", "java.lang.Object", "java.io.File",
        "java.io.PrintStream", "java.io.PrintWriter", "java.io.BufferedReader", "java.util.Scanner", "java.util.Random",
        "java.util.Locale", "java.awt.Color", "java.math.", "java.time.", "java.text.", "java.util.regex.", "java.util.logging.",
        "sun.nio.", "prog.io.",
    };
    private static final int MAX_OBJECTS = 20000;

    /** False if something was met that cannot be copied. */
    boolean restorable = true;

    private final Classes classes;
    private final Map<Object, Object> seen = new IdentityHashMap<>();
    private final List<Object> pending = new ArrayList<>();
    /** Each entry is an object, its saved content, and the field that holds it if there is one. */
    private final List<Object[]> saved = new ArrayList<>();

    Statics(Classes classes) {
        this.classes = classes;
        try {
            List<Class<?>> stateful = new ArrayList<>();
            for (String name : classes.names()) {
                Class<?> c = classes.loadClass(name);
                if (hasState(c)) {
                    stateful.add(Class.forName(name, true, classes));
                }
            }
            for (Class<?> c : stateful) {
                saveFields(c, null);
            }
            while (!pending.isEmpty() && restorable) {
                save(pending.remove(pending.size() - 1));
                restorable &= seen.size() < MAX_OBJECTS;
            }
        } catch (ReflectiveOperationException | RuntimeException | Error e) {
            restorable = false; // the case that needs the class will meet the same fault, and report it
        }
    }

    private static boolean hasState(Class<?> c) {
        for (Field field : c.getDeclaredFields()) {
            boolean constant = Modifier.isFinal(field.getModifiers()) && (field.getType().isPrimitive() || field.getType() == String.class);
            if (Modifier.isStatic(field.getModifiers()) && !constant && !field.isSynthetic()) {
                return true;
            }
        }
        return false;
    }

    /** Saves the fields that c declares: those of an object, or with null the static ones. */
    private void saveFields(Class<?> c, Object object) throws IllegalAccessException {
        for (Field field : c.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == (object == null) && (object != null || !field.isSynthetic())) {
                field.setAccessible(true);
                Object value = field.get(object);
                if (!Modifier.isFinal(field.getModifiers())) {
                    saved.add(new Object[] {object, value, field});
                }
                reach(value);
            }
        }
    }

    private void reach(Object value) {
        if (value != null && !inert(value.getClass()) && seen.put(value, value) == null) {
            pending.add(value);
        }
    }

    private static boolean inert(Class<?> c) {
        String name = c.getName();
        for (String known : INERT) {
            if (known.endsWith(".") ? name.startsWith(known) : name.equals(known)) {
                return true;
            }
        }
        return c.getClassLoader() == null && (Enum.class.isAssignableFrom(c) || name.contains("$$Lambda"));
    }

    private void save(Object object) throws IllegalAccessException {
        Class<?> c = object.getClass();
        if (c.isArray()) {
            int length = Array.getLength(object);
            Object copy = Array.newInstance(c.getComponentType(), length);
            System.arraycopy(object, 0, copy, 0, length);
            saved.add(new Object[] {object, copy, null});
            for (int i = 0; object instanceof Object[] && i < length; i++) {
                reach(((Object[]) object)[i]);
            }
        } else if (c.getClassLoader() == classes) {
            for (; c.getClassLoader() == classes; c = c.getSuperclass()) {
                saveFields(c, object);
            }
            restorable &= c == Object.class || c == Enum.class || c.getName().equals("java.lang.Record");
        } else {
            saveLibrary(object);
        }
    }

    private void saveLibrary(Object object) {
        Object content = content(object);
        restorable &= content != null;
        if (object instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) object).entrySet()) {
                reach(entry.getKey());
                reach(entry.getValue());
            }
        } else if (object instanceof Collection) {
            for (Object element : (Collection<?>) object) {
                reach(element);
            }
        }
        if (!object.getClass().getName().startsWith("java.util.ImmutableCollections")) {
            saved.add(new Object[] {object, content, null});
        }
    }

    /** Returns a copy of what a library object holds, or null if we do not know how. */
    private static Object content(Object object) {
        if (object instanceof Map) {
            return new LinkedHashMap<Object, Object>((Map<?, ?>) object);
        } else if (object instanceof Collection) {
            return new ArrayList<Object>((Collection<?>) object);
        } else if (object instanceof StringBuilder || object instanceof AtomicInteger || object instanceof AtomicLong || object instanceof AtomicBoolean) {
            return object.toString();
        }
        return null;
    }

    void restore() {
        try {
            for (int i = 0; i < saved.size(); i++) {
                Object[] entry = saved.get(i);
                if (entry[2] != null) {
                    ((Field) entry[2]).set(entry[0], entry[1]);
                } else if (entry[0].getClass().isArray()) {
                    System.arraycopy(entry[1], 0, entry[0], 0, Array.getLength(entry[1]));
                } else if (!entry[1].equals(content(entry[0]))) {
                    refill(entry[0], entry[1]);
                }
            }
        } catch (IllegalAccessException | RuntimeException e) {
            restorable = false;
        }
    }

    @SuppressWarnings("unchecked") // what goes in came out of the same collection
    private static void refill(Object object, Object content) {
        if (object instanceof Map) {
            ((Map<Object, Object>) object).clear();
            ((Map<Object, Object>) object).putAll((Map<?, ?>) content);
        } else if (object instanceof Collection) {
            ((Collection<Object>) object).clear();
            ((Collection<Object>) object).addAll((List<?>) content);
        } else if (object instanceof StringBuilder) {
            ((StringBuilder) object).replace(0, Integer.MAX_VALUE, (String) content);
        } else if (object instanceof AtomicInteger) {
            ((AtomicInteger) object).set(Integer.parseInt((String) content));
        } else if (object instanceof AtomicLong) {
            ((AtomicLong) object).set(Long.parseLong((String) content));
        } else {
            ((AtomicBoolean) object).set(Boolean.parseBoolean((String) content));
        }
    }
}
