package trenta;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;

/** Reads the declared types of parameters and results. */
final class Types {
    /** The primitive types and their classes, in the order in which a suite's values prefer them. */
    private static final List<Class<?>> PRIMITIVES = List.of(
            int.class, long.class, float.class, double.class, short.class, byte.class, char.class, boolean.class);
    private static final List<Class<?>> BOXES = List.of(
            Integer.class, Long.class, Float.class, Double.class, Short.class, Byte.class, Character.class, Boolean.class);

    private Types() {}

    static Class<?> boxed(Class<?> c) {
        return c.isPrimitive() && c != void.class ? BOXES.get(PRIMITIVES.indexOf(c)) : c;
    }

    /** Returns a small number that is lower for the types that a suite's values more likely mean. */
    static int preference(Class<?> c) {
        return c.isArray() ? preference(c.getComponentType()) : c.isEnum() ? BOXES.size() + 1 : BOXES.indexOf(boxed(c)) + 1;
    }

    static Class<?> erased(Type type) {
        if (type instanceof Class) {
            return (Class<?>) type;
        } else if (type instanceof ParameterizedType) {
            return erased(((ParameterizedType) type).getRawType());
        } else if (type instanceof GenericArrayType) {
            return Array.newInstance(erased(part(type, 0)), 0).getClass();
        } else if (type instanceof WildcardType) {
            return erased(((WildcardType) type).getUpperBounds()[0]);
        }
        return erased(((TypeVariable<?>) type).getBounds()[0]);
    }

    /** Returns the type of an array's or a collection's elements, or with 1 that of a map's values. */
    static Type part(Type type, int i) {
        if (type instanceof GenericArrayType) {
            return ((GenericArrayType) type).getGenericComponentType();
        } else if (type instanceof ParameterizedType && i < ((ParameterizedType) type).getActualTypeArguments().length) {
            return ((ParameterizedType) type).getActualTypeArguments()[i];
        } else if (type instanceof WildcardType) {
            return part(((WildcardType) type).getUpperBounds()[0], i);
        }
        return type instanceof Class && ((Class<?>) type).isArray() ? ((Class<?>) type).getComponentType() : Object.class;
    }

    /** Returns an empty collection of the library that is of a class, by preference a list or a set; or null. */
    static Collection<Object> newCollection(Class<?> c, boolean set) {
        if (c.isAssignableFrom(ArrayList.class) && !(set && c.isAssignableFrom(LinkedHashSet.class))) {
            return new ArrayList<>();
        } else if (c.isAssignableFrom(LinkedHashSet.class)) {
            return new LinkedHashSet<>();
        } else if (c.isAssignableFrom(LinkedList.class)) {
            return new LinkedList<>();
        } else if (c.isAssignableFrom(Stack.class)) {
            return new Stack<>();
        }
        return c == ArrayDeque.class ? new ArrayDeque<>() : c.isAssignableFrom(TreeSet.class) ? new TreeSet<>() : null;
    }

    /** Returns an empty map of the library that is of a class, or null. */
    static Map<Object, Object> newMap(Class<?> c) {
        if (c.isAssignableFrom(LinkedHashMap.class)) {
            return new LinkedHashMap<>();
        }
        return c.isAssignableFrom(TreeMap.class) ? new TreeMap<>() : null;
    }

    /** Reports whether every value of a type can be made again from its literal. */
    static boolean isData(Type type) {
        Class<?> c = erased(type);
        if (c.isArray() || Iterable.class.isAssignableFrom(c) && newCollection(c, false) != null) {
            return isData(part(type, 0));
        } else if (Map.class.isAssignableFrom(c) && newMap(c) != null) {
            return isData(part(type, 0)) && isData(part(type, 1));
        }
        return c.isPrimitive() || BOXES.contains(c) || c == String.class || c == BigInteger.class || c.isEnum();
    }
}
