package trenta;

import java.lang.reflect.Array;
import java.nio.file.Path;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.stream.BaseStream;

/** Writes a value as a suite would: numbers, "text", [lists], {sets} and {key: value}. */
final class Literal {
    /** What is made of all that is more than a number, a text, an array or a collection. */
    enum Style {
        /** It is named, as "a Gun", and none of its code is run. A set is written as a list. */
        PLAIN,
        /** What can be iterated is a list, and anything else is object("Gun", N), where equal objects have the same N. */
        TYPED,
        /** What can be iterated is a list, and anything else is refused. */
        DATA,
        /** All of it is refused, and so is a part that is reached twice, since a copy would not change in both places. */
        UNSHARED_DATA,
    }

    /** Far deeper than any data, and so the sign of a collection that holds itself. */
    private static final int MAX_DEPTH = 32;
    /** More elements than this are taken to have no end. */
    private static final int MAX_ITERATED = 1_000_000;

    private final StringBuilder text = new StringBuilder();
    private final Style style;
    private final Map<Object, Object> open = new IdentityHashMap<>(4);
    private Equality equality;
    private int iterated;

    private Literal(Style style) {
        this.style = style;
    }

    static String of(Object value, Style style) throws Refusal {
        Literal literal = new Literal(style);
        literal.write(value, 0);
        return literal.text.toString();
    }

    /**
     * Reports whether a value has elements that only its own code can give. A path's elements are paths, without end,
     * and a scanner is a tool that returns itself.
     */
    static boolean isLazy(Object value) {
        return value instanceof Iterable && !(value instanceof Collection) && !(value instanceof Path)
                || value instanceof Iterator && !(value instanceof Scanner) || value instanceof BaseStream;
    }

    private boolean isData() {
        return style == Style.DATA || style == Style.UNSHARED_DATA;
    }

    private boolean iterates() {
        return style == Style.TYPED || style == Style.DATA;
    }

    private void write(Object value, int depth) throws Refusal {
        if (value instanceof Integer) {
            text.append(((Integer) value).intValue());
        } else if (value == null || value instanceof Boolean || value instanceof Number && Values.fromLibrary(value)) {
            text.append(value);
        } else if (value instanceof String || value instanceof Character || value instanceof Enum
                || value instanceof CharSequence && !isData()) {
            quote(Values.plain(value));
        } else if (Values.isSequence(value) || style != Style.PLAIN && value instanceof Map || iterates() && isLazy(value)) {
            container(value, depth);
        } else if (isData()) {
            throw notData(value);
        } else if (style == Style.PLAIN) {
            text.append(Values.plain(value));
        } else {
            object(value);
        }
    }

    private static Refusal notData(Object value) {
        return Refusal.unusable("its " + value.getClass().getSimpleName() + " is not plain data");
    }

    private void container(Object value, int depth) throws Refusal {
        boolean again = depth > MAX_DEPTH || open.put(value, value) != null;
        if (isData() && (again || hasOwnOrder(value))) {
            throw notData(value);
        } else if (again) {
            text.append("[]");
            return;
        }
        int start = text.length();
        boolean set = value instanceof Set && style != Style.PLAIN;
        text.append(set || value instanceof Map ? '{' : '[');
        int count = elements(value, depth + 1);
        text.append(set || value instanceof Map ? '}' : ']');
        if (set && count == 0) {
            text.replace(start, text.length(), "set()");
        }
        if (style != Style.UNSHARED_DATA || count == 0) {
            open.remove(value);
        }
    }

    /** Reports whether a collection orders its elements in a way that they alone do not tell. */
    private static boolean hasOwnOrder(Object value) {
        return value instanceof PriorityQueue || value instanceof SortedSet && ((SortedSet<?>) value).comparator() != null
                || value instanceof SortedMap && ((SortedMap<?, ?>) value).comparator() != null;
    }

    /** Writes a container's elements, and returns their number. */
    private int elements(Object value, int depth) throws Refusal {
        int count = 0;
        if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                element(count++, entry.getKey(), depth);
                text.append(": ");
                write(entry.getValue(), depth);
            }
        } else if (Values.isSequence(value)) {
            Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
            for (int length = Array.getLength(array); count < length; count++) {
                element(count, Array.get(array, count), depth);
            }
        } else {
            for (Iterator<?> rest = iterator(value); rest.hasNext(); iterated++) {
                if (iterated == MAX_ITERATED) {
                    throw Refusal.unusable("its " + value.getClass().getSimpleName() + " gives more than a million elements");
                }
                element(count++, rest.next(), depth);
            }
        }
        return count;
    }

    private static Iterator<?> iterator(Object lazy) {
        if (lazy instanceof Iterable) {
            return ((Iterable<?>) lazy).iterator();
        }
        return lazy instanceof Iterator ? (Iterator<?>) lazy : ((BaseStream<?, ?>) lazy).iterator();
    }

    private void element(int index, Object value, int depth) throws Refusal {
        text.append(index > 0 ? ", " : "");
        write(value, depth);
    }

    private void object(Object value) {
        if (equality == null) {
            equality = new Equality();
        }
        text.append("object(");
        quote(value.getClass().getSimpleName());
        text.append(", ").append(equality.numberOf(value));
        String own = ownText(value);
        if (own != null) {
            text.append(", ");
            quote(own);
        }
        text.append(')');
    }

    /** Returns what an object's toString gives, or null if it has none that works. */
    private static String ownText(Object value) {
        try {
            return Equality.overrides(value, "toString") ? value.toString() : null;
        } catch (RuntimeException | Error e) {
            return null;
        }
    }

    private void quote(String s) {
        text.append('"');
        for (int i = 0; i < s.length(); i++) {
            char c = s.charAt(i);
            int escape = c > '\\' ? -1 : LiteralParser.ESCAPED.indexOf(c);
            if (escape >= 0) {
                text.append('\\').append(LiteralParser.ESCAPES.charAt(escape));
            } else if (isData() && (c < ' ' || Character.isSurrogate(c))) { // half a pair would not survive UTF-8
                text.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                text.append(c);
            }
        }
        text.append('"');
    }
}
