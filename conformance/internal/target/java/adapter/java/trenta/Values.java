package trenta;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Values on their way from and to trenta. */
final class Values {
    /** The most of a value that a message quotes. */
    private static final int MAX_QUOTED = 300;

    private Values() {}

    static Object literal(String kind, String text) {
        switch (kind) {
            case "int":
                return integer(text);
            case "double":
                return Double.valueOf(text.replace("inf", "Infinity").replace("nan", "NaN"));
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

    /** Returns an int, a long or a BigInteger: the first that holds the number. */
    private static Object integer(String text) {
        try {
            long n = Long.parseLong(text);
            return n == (int) n ? (Object) (int) n : (Object) n;
        } catch (NumberFormatException e) {
            return new BigInteger(text);
        }
    }

    /** Reports whether a value is of a class of the standard library. */
    static boolean fromLibrary(Object value) {
        return value.getClass().getClassLoader() == null;
    }

    /** Returns a value as text, without running any of the submission's code. */
    static String plain(Object value) throws Refusal {
        if (value instanceof String) {
            return (String) value;
        } else if (value instanceof Enum) {
            return ((Enum<?>) value).name();
        } else if (isSequence(value)) {
            return Literal.of(value, Literal.Style.PLAIN);
        } else if (value == null || fromLibrary(value)) {
            return String.valueOf(value);
        }
        return "a " + value.getClass().getSimpleName();
    }

    /**
     * Returns a value's kind, a colon and its text. That of an object, class or field is the words that fit it.
     * With iterate, an Iterable, an Iterator or a stream is the list of its elements.
     */
    static String describe(Object value, boolean iterate) throws Refusal {
        if (value == null) {
            return "null:";
        } else if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) {
            return "string:".concat(plain(value));
        } else if (value instanceof Double || value instanceof Float || value instanceof BigDecimal) {
            return "double:" + value;
        } else if (value instanceof Number) {
            return "int:" + value;
        } else if (value instanceof Boolean) {
            return "bool:" + value;
        } else if (isSequence(value) || value instanceof Map && fromLibrary(value) || iterate && Literal.isLazy(value)) {
            String kind = value instanceof Set ? "set:" : value instanceof Map ? "dict:" : "list:";
            return kind + Literal.of(value, Literal.Style.TYPED);
        } else if (value instanceof Class) {
            Class<?> c = (Class<?>) value;
            return "class:" + (c.isInterface() ? "interface" : Modifier.isAbstract(c.getModifiers()) ? "abstract" : "concrete") + " " + lineage(c, " ");
        } else if (value instanceof Declarations.Modifiers) {
            return "field:" + ((Declarations.Modifiers) value).words;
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

    static boolean isSequence(Object value) {
        return value instanceof Collection || value != null && value.getClass().isArray();
    }

    static int length(Object value) throws Refusal {
        if (value instanceof Map) {
            return ((Map<?, ?>) value).size();
        } else if (!isSequence(value)) {
            throw Refusal.unusable(plain(value) + " is neither an array nor a list");
        }
        return value instanceof Collection ? ((Collection<?>) value).size() : Array.getLength(value);
    }

    static String clip(String text) {
        return text.substring(0, Math.min(text.length(), MAX_QUOTED));
    }

    /** Splits a space-separated list. */
    static List<String> words(String text) {
        return text.isEmpty() ? List.of() : Arrays.asList(text.split(" "));
    }
}
