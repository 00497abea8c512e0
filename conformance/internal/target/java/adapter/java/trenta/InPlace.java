package trenta;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Objects;

/** Changes plain data in place, so that all who hold it, or a part of it, see the change. */
final class InPlace {
    private InPlace() {}

    /** Makes a value equal to another of its type. Returns it, or else the other if it cannot be changed. */
    @SuppressWarnings("unchecked") // both are of one declared type
    static Object update(Object old, Object wanted) {
        if (old == null || wanted == null) {
            return wanted;
        } else if (old.getClass().isArray() && Array.getLength(old) == Array.getLength(wanted)) {
            for (int i = 0; i < Array.getLength(old); i++) {
                Array.set(old, i, update(Array.get(old, i), Array.get(wanted, i)));
            }
        } else if (Objects.equals(old, wanted)) {
            return old;
        } else if (old instanceof List) {
            updateList((List<Object>) old, (Collection<Object>) wanted);
        } else if (old instanceof Collection) {
            ((Collection<Object>) old).clear();
            ((Collection<Object>) old).addAll((Collection<Object>) wanted);
        } else if (old instanceof Map) {
            updateMap((Map<Object, Object>) old, (Map<Object, Object>) wanted);
        } else {
            return wanted;
        }
        return old;
    }

    /** It neither adds nor removes where it can set, since a list may be a view of an array. */
    private static void updateList(List<Object> list, Collection<Object> wanted) {
        if (list.size() > wanted.size()) {
            list.subList(wanted.size(), list.size()).clear();
        }
        ListIterator<Object> place = list.listIterator();
        for (Object element : wanted) {
            if (!place.hasNext()) {
                place.add(element);
                continue;
            }
            Object old = place.next();
            Object updated = update(old, element);
            if (updated != old) {
                place.set(updated);
            }
        }
    }

    private static void updateMap(Map<Object, Object> map, Map<Object, Object> wanted) {
        if (!wanted.keySet().containsAll(map.keySet())) {
            map.keySet().retainAll(wanted.keySet());
        }
        for (Map.Entry<Object, Object> entry : wanted.entrySet()) {
            Object old = map.get(entry.getKey());
            Object updated = update(old, entry.getValue());
            if (updated != old || !map.containsKey(entry.getKey())) {
                map.put(entry.getKey(), updated);
            }
        }
    }
}
