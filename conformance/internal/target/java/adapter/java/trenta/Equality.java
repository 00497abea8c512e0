package trenta;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers objects from 1, so that two have the same number if equals says that they are equal. */
final class Equality {
    /** Up to so many different objects are compared in pairs, so that a wrong hashCode does not count against equals. */
    private static final int MAX_IN_PAIRS = 1000;

    private final List<Object> different = new ArrayList<>();
    /** The indexes of those objects, by hash code. */
    private final Map<Integer, List<Integer>> byHash = new HashMap<>();

    int numberOf(Object value) {
        int hash = hash(value);
        byHash.putIfAbsent(hash, new ArrayList<>());
        List<Integer> alike = byHash.get(hash);
        boolean inPairs = different.size() <= MAX_IN_PAIRS;
        for (int n = 0; n < (inPairs ? different.size() : alike.size()); n++) {
            int i = inPairs ? n : alike.get(n);
            if (equal(different.get(i), value)) {
                return i + 1;
            }
        }
        alike.add(different.size());
        different.add(value);
        return different.size();
    }

    private static boolean equal(Object a, Object b) {
        try {
            return a == b || a.equals(b);
        } catch (RuntimeException | Error e) {
            return false;
        }
    }

    private static int hash(Object value) {
        try {
            return overrides(value, "hashCode") || !overrides(value, "equals", Object.class) ? value.hashCode() : 0;
        } catch (RuntimeException | Error e) {
            return 0;
        }
    }

    /** Reports whether an object has its own version of one of the methods of Object. */
    static boolean overrides(Object value, String name, Class<?>... parameters) {
        try {
            return value.getClass().getMethod(name, parameters).getDeclaringClass() != Object.class;
        } catch (NoSuchMethodException | LinkageError e) {
            return false; // another of its methods names a class that is absent
        }
    }
}
