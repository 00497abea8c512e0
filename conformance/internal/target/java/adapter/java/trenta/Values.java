package trenta;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;

/** Values on their way from and to trenta. */
final class Values {
    private Values() {}

    static Object literal(String kind, String text) {
        switch (kind) {
            case "int":
                long n = Long.parseLong(text);
                return n == (int) n ? (Object) (int) n : (Object) n;
            case "double":
                return Double.valueOf(text);
            case "bool":
                return Boolean.valueOf(text);
            case "char":
                return text.charAt(0);
            case "string":
                return text;
            default:
                return null;
        }
    }

    /** Returns a value as text, without running any of the submission's code. */
    static String plain(Object value) {
        if (value instanceof String) {
            return (String) value;
        } else if (value instanceof Enum) {
            return ((Enum<?>) value).name();
        } else if (isSequence(value)) {
            return list(value, 0);
        } else if (value == null || value.getClass().getClassLoader() == null) {
            return String.valueOf(value);
        }
        return "a " + value.getClass().getSimpleName();
    }

    /** Returns a value's kind, a colon and its text. That of an object, class or field is the words that fit it. */
    static String describe(Object value) {
        if (value == null) {
            return "null:";
        } else if (value instanceof Double || value instanceof Float) {
            return "double:" + value;
        } else if (value instanceof Number) {
            return "int:" + value;
        } else if (value instanceof Boolean) {
            return "bool:" + value;
        } else if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) {
            return "string:" + plain(value);
        } else if (isSequence(value)) {
            return "list:" + list(value, 0);
        } else if (value instanceof Class) {
            Class<?> c = (Class<?>) value;
            return "class:" + (c.isInterface() ? "interface" : Modifier.isAbstract(c.getModifiers()) ? "abstract" : "concrete") + " " + lineage(c, " ");
        } else if (value instanceof Field) {
            Field field = (Field) value;
            return "field:" + (Modifier.toString(field.getModifiers()) + " " + field.getType().getSimpleName()).trim();
        }
        return "object:" + lineage(value.getClass(), " ");
    }

    /** Lists the simple names of a class, the classes that it extends and the interfaces that they implement. */
    static String lineage(Class<?> c, String separator) {
        StringBuilder names = new StringBuilder(c.getSimpleName());
        if (c.getSuperclass() != null) {
            names.append(separator).append(lineage(c.getSuperclass(), separator));
        }
        for (Class<?> implemented : c.getInterfaces()) {
            names.append(separator).append(lineage(implemented, separator));
        }
        return names.toString();
    }

    private static boolean isSequence(Object value) {
        return value instanceof Collection || value != null && value.getClass().isArray();
    }

    static int length(Object value) throws Refusal {
        if (!isSequence(value)) {
            throw Refusal.unusable(plain(value) + " is neither an array nor a list");
        }
        return value instanceof Collection ? ((Collection<?>) value).size() : Array.getLength(value);
    }

    /** Writes an array or a collection as a suite would. */
    private static String list(Object sequence, int depth) {
        Object array = sequence instanceof Collection ? ((Collection<?>) sequence).toArray() : sequence;
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < Array.getLength(array); i++) {
            Object element = Array.get(array, i);
            text.append(i > 0 ? ", " : "");
            if (isSequence(element)) {
                text.append(depth < 8 ? list(element, depth + 1) : "[]");
            } else if (element instanceof CharSequence || element instanceof Character || element instanceof Enum) {
                text.append('"').append(plain(element).replace("\\", "\\\\").replace("\"", "\\\"")
                        .replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t")).append('"');
            } else {
                text.append(plain(element));
            }
        }
        return text.append(']').toString();
    }
}
