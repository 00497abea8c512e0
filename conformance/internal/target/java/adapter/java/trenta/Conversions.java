package trenta;

import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a suite's values into those that a parameter takes. A suite has no literal for an enum, an array or a long. */
final class Conversions {
    /** The least cost of an argument that must be converted. Java's own choice of an overload always costs less. */
    private static final int CONVERTED = 1000;
    private static final List<Class<?>> WIDENING = List.of(int.class, long.class, float.class, double.class);

    private Conversions() {}

    /** Returns how far an argument is from a parameter, going by its class alone, or -1 if it does not fit. */
    static int cost(Class<?> type, Object arg) {
        Class<?> boxed = Types.boxed(type);
        if (arg == null) {
            return type.isPrimitive() ? -1 : 0;
        } else if (type.isInstance(arg)) {
            int steps = WIDENING.size();
            for (Class<?> c = arg.getClass(); c != null && c != type; c = c.getSuperclass()) {
                steps++;
            }
            return steps;
        } else if (boxed.isInstance(arg)) {
            return 0;
        } else if ((arg instanceof Integer || arg instanceof Long) && WIDENING.indexOf(type) > 0) {
            return WIDENING.indexOf(type);
        }
        boolean converts = isWhole(arg) && isNumber(boxed) || arg instanceof Double && isFraction(boxed)
                || arg instanceof String && (type.isEnum() || boxed == Character.class)
                || fromLibrary(arg, Collection.class) && (type.isArray() || Types.newCollection(type, false) != null)
                || fromLibrary(arg, Map.class) && Types.newMap(type) != null;
        return converts ? CONVERTED + Types.preference(type) : -1;
    }

    private static boolean isWhole(Object value) {
        return value instanceof Integer || value instanceof Long || value instanceof BigInteger;
    }

    private static boolean isFraction(Class<?> c) {
        return c == Double.class || c == Float.class || c == BigDecimal.class;
    }

    private static boolean isNumber(Class<?> c) {
        return isFraction(c) || c == Integer.class || c == Long.class || c == Short.class
                || c == Byte.class || c == BigInteger.class;
    }

    private static boolean fromLibrary(Object value, Class<?> kind) {
        return kind.isInstance(value) && Values.fromLibrary(value);
    }

    /** Returns a value as one of a type. That is the same object if neither it nor a part of it needs a change. */
    static Object convert(Object value, Type type) throws Refusal {
        Class<?> declared = Types.erased(type);
        Class<?> c = Types.boxed(declared);
        Object converted = value;
        if (value == null && !declared.isPrimitive() || c.isInstance(value) && type == declared) {
            return value;
        } else if (fromLibrary(value, Collection.class) || value != null && value.getClass().isArray() && !c.isInstance(value)) {
            converted = c.isArray() ? array(elements(value), type) : collection(value, type);
        } else if (fromLibrary(value, Map.class)) {
            converted = map((Map<?, ?>) value, type);
        } else if (value != null && !c.isInstance(value)) {
            converted = fromLibrary(value, Number.class) ? number((Number) value, c) : fromText(value, c);
        }
        if (!c.isInstance(converted)) {
            throw Refusal.unusable(Values.clip(Literal.of(value, Literal.Style.PLAIN)) + " is no " + declared.getSimpleName());
        }
        return converted;
    }

    /** Returns the elements of an array or a collection. */
    static List<Object> elements(Object sequence) {
        if (sequence instanceof Collection) {
            return Arrays.asList(((Collection<?>) sequence).toArray());
        }
        List<Object> elements = new ArrayList<>();
        for (int i = 0; i < Array.getLength(sequence); i++) {
            elements.add(Array.get(sequence, i));
        }
        return elements;
    }

    private static Object array(List<Object> elements, Type type) throws Refusal {
        Type part = Types.part(type, 0);
        Object array = Array.newInstance(Types.erased(part), elements.size());
        for (int i = 0; i < elements.size(); i++) {
            Array.set(array, i, convert(elements.get(i), part));
        }
        return array;
    }

    private static Object collection(Object sequence, Type type) throws Refusal {
        Class<?> c = Types.erased(type);
        Collection<Object> made = Types.newCollection(c, sequence instanceof Set);
        if (made == null || !Iterable.class.isAssignableFrom(c)) {
            return sequence;
        }
        boolean same = c.isInstance(sequence);
        Type part = Types.part(type, 0);
        List<Object> elements = new ArrayList<>();
        for (Object element : elements(sequence)) {
            Object converted = convert(element, part);
            elements.add(converted);
            same &= converted == element;
        }
        if (!same) {
            made.addAll(elements);
        }
        return same ? sequence : made;
    }

    private static Object map(Map<?, ?> map, Type type) throws Refusal {
        Class<?> c = Types.erased(type);
        Map<Object, Object> made = Types.newMap(c);
        if (made == null || !Map.class.isAssignableFrom(c)) {
            return map;
        }
        boolean same = c.isInstance(map);
        List<Object> entries = new ArrayList<>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            Object key = convert(entry.getKey(), Types.part(type, 0));
            Object value = convert(entry.getValue(), Types.part(type, 1));
            entries.addAll(Arrays.asList(key, value));
            same &= key == entry.getKey() && value == entry.getValue();
        }
        for (int i = 0; i < entries.size() && !same; i += 2) {
            made.put(entries.get(i), entries.get(i + 1));
        }
        return same ? map : made;
    }

    /** Returns a number as one of another class, or null if that cannot hold it. */
    private static Object number(Number n, Class<?> c) {
        if (c == Double.class) {
            return n.doubleValue();
        } else if (c == Float.class) {
            return n.floatValue();
        }
        try {
            BigDecimal exact = new BigDecimal(n.toString());
            if (c == BigDecimal.class || exact.scale() != 0) {
                return exact;
            } else if (c == Integer.class) {
                return exact.intValueExact();
            } else if (c == Long.class) {
                return exact.longValueExact();
            } else if (c == Short.class) {
                return exact.shortValueExact();
            }
            return c == Byte.class ? (Object) exact.byteValueExact() : exact.toBigInteger();
        } catch (ArithmeticException | NumberFormatException e) {
            return null;
        }
    }

    /** Returns the character, string or constant that a text stands for, or null. */
    private static Object fromText(Object value, Class<?> c) {
        if (!(value instanceof String || value instanceof Character)) {
            return null;
        }
        String text = value.toString();
        for (Object constant : c.isEnum() ? c.getEnumConstants() : new Object[0]) {
            if (((Enum<?>) constant).name().equals(text)) {
                return constant;
            }
        }
        return c == Character.class && text.length() == 1 ? (Object) text.charAt(0) : text;
    }
}
