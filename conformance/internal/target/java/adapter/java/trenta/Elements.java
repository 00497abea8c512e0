package trenta;

import java.lang.reflect.Array;
import java.util.List;
import java.util.Map;

/** Reads and sets an element of an array, a list or a map. */
final class Elements {
    private Elements() {}

    static Object get(Object container, Node key, Scope scope) throws Throwable {
        if (container instanceof Map) {
            return ((Map<?, ?>) container).get(key.evaluate(scope));
        }
        int i = index(container, key, scope);
        return container instanceof List ? ((List<?>) container).get(i) : Array.get(container, i);
    }

    @SuppressWarnings("unchecked") // a collection's own type is not known here
    static void set(Object container, Node key, Node value, Scope scope) throws Throwable {
        if (container instanceof Map) {
            ((Map<Object, Object>) container).put(key.evaluate(scope), value.evaluate(scope));
        } else if (container instanceof List) {
            ((List<Object>) container).set(index(container, key, scope), value.evaluate(scope));
        } else {
            int i = index(container, key, scope);
            Array.set(container, i, Conversions.convert(value.evaluate(scope), Types.part(container.getClass(), 0)));
        }
    }

    private static int index(Object sequence, Node key, Scope scope) throws Throwable {
        int i = key.integer(scope);
        if (i < 0 || i >= Values.length(sequence)) {
            throw Refusal.unusable("there is no element " + i + " among " + Values.length(sequence));
        }
        return i;
    }
}
