package trenta;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds and uses constructors, methods and fields, whatever their visibility. */
final class Members {
    /** A constructor or method, with the classes of the receiver and arguments that led to it. */
    static final class Target {
        Class<?> owner;
        Class<?>[] given;
        Executable member;
        /** The parameters' types if some argument must be converted, else null. */
        Class<?>[] convertTo;

        boolean fits(Class<?> c, Object[] args) {
            for (int i = 0; i < args.length; i++) {
                if (given[i] != (args[i] == null ? null : args[i].getClass())) {
                    return false;
                }
            }
            return owner == c;
        }
    }

    private Members() {}

    static Object call(Node node, Classes classes, Object receiver, Object[] args) throws Throwable {
        boolean onClass = node.parts[0].isClass();
        Object[] given = args.clone();
        Method method = (Method) resolve(node, classes, onClass ? (Class<?>) receiver : receiver.getClass(), node.name, args);
        if (onClass && !Modifier.isStatic(method.getModifiers())) {
            throw Refusal.missing(node.name, method.getDeclaringClass().getSimpleName() + "." + signature(method) + " is not static");
        }
        try {
            return method.invoke(receiver, args);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        } finally {
            copyGridsBack(given, args);
        }
    }

    /** Lets a list of rows show what a method did to the array that it got in its place. */
    private static void copyGridsBack(Object[] given, Object[] args) {
        for (int i = 0; i < args.length; i++) {
            if (given[i] instanceof ArrayList && args[i] instanceof Object[] && args[i].getClass().getComponentType().isArray()) {
                @SuppressWarnings("unchecked")
                List<Object> rows = (List<Object>) given[i];
                rows.clear();
                rows.addAll(Arrays.asList((Object[]) args[i]));
            }
        }
    }

    static Object create(Node node, Classes classes, Object[] args) throws Throwable {
        try {
            return ((Constructor<?>) resolve(node, classes, classes.named(node.name), null, args)).newInstance(args);
        } catch (InstantiationException e) {
            throw Refusal.missing(node.name, node.name + " is abstract");
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    /** Finds a method, or with no name a constructor, and converts the arguments for it. */
    private static Executable resolve(Node node, Classes classes, Class<?> c, String name, Object[] args) throws Refusal {
        Target target = node.target;
        if (target == null || !target.fits(c, args)) {
            List<Object> key = new ArrayList<>();
            for (Object arg : args) {
                key.add(arg == null ? null : arg.getClass());
            }
            key.add(c);
            key.add(name);
            target = classes.targets.get(key);
            if (target == null) {
                target = search(c, name, args);
                target.given = key.subList(0, args.length).toArray(new Class<?>[0]);
                classes.targets.put(key, target);
            }
            node.target = target;
        }
        for (int i = 0; target.convertTo != null && i < args.length; i++) {
            args[i] = convert(args[i], target.convertTo[i]);
        }
        return target.member;
    }

    private static Target search(Class<?> c, String name, Object[] args) throws Refusal {
        List<Executable> candidates = new ArrayList<>();
        if (name == null) {
            candidates.addAll(Arrays.asList(c.getDeclaredConstructors()));
        } else {
            methods(c, name, candidates);
        }
        Target best = new Target();
        int least = Integer.MAX_VALUE;
        for (Executable candidate : candidates) {
            int cost = name == null || candidate.getName().equals(name) ? cost(candidate.getParameterTypes(), args) : -1;
            if (cost >= 0 && cost < least && candidate.trySetAccessible()) {
                least = cost;
                best.member = candidate;
            }
        }
        if (best.member == null) {
            throw absent(c, name, args, candidates);
        }
        best.owner = c;
        best.convertTo = least >= CONVERSION ? best.member.getParameterTypes() : null;
        return best;
    }

    /** Collects the methods whose name is the given one or one slip from it, a class's before its ancestors'. */
    private static void methods(Class<?> c, String name, List<Executable> into) {
        for (Method method : c.getDeclaredMethods()) {
            if (Spelling.alike(method.getName(), name) && !method.isBridge()) {
                into.add(method);
            }
        }
        if (c.getSuperclass() != null) {
            methods(c.getSuperclass(), name, into);
        }
        for (Class<?> implemented : c.getInterfaces()) {
            methods(implemented, name, into);
        }
    }

    private static Refusal absent(Class<?> c, String name, Object[] args, List<Executable> candidates) {
        List<String> types = new ArrayList<>();
        for (Object arg : args) {
            types.add(arg == null ? "null" : arg instanceof Integer ? "int" : arg.getClass().getSimpleName());
        }
        List<String> found = new ArrayList<>();
        for (Executable candidate : candidates) {
            if (!candidate.isSynthetic() && !found.contains(signature(candidate))) {
                found.add(signature(candidate));
            }
        }
        found.sort(null);
        String wanted = name == null ? "constructor " + c.getSimpleName() : "method " + c.getSimpleName() + "." + name;
        return Refusal.missing(name == null ? c.getSimpleName() : name,
                "there is no " + wanted + "(" + String.join(", ", types) + ")" + (found.isEmpty() ? "" : "; found " + String.join(" and ", found)));
    }

    private static String signature(Executable member) {
        List<String> types = new ArrayList<>();
        for (Class<?> type : member.getParameterTypes()) {
            types.add(type.getSimpleName());
        }
        return (member instanceof Method ? member.getName() : member.getDeclaringClass().getSimpleName()) + "(" + String.join(", ", types) + ")";
    }

    private static final int CONVERSION = 1000;

    /** Returns how far the arguments are from the parameters, or -1 if they do not fit. */
    private static int cost(Class<?>[] types, Object[] args) {
        int sum = types.length == args.length ? 0 : -1;
        for (int i = 0; i < args.length && sum >= 0; i++) {
            int cost = cost(types[i], args[i]);
            sum = cost < 0 ? -1 : sum + cost;
        }
        return sum;
    }

    private static int cost(Class<?> type, Object arg) {
        if (arg == null) {
            return type.isPrimitive() ? -1 : 0;
        }
        if (type.isInstance(arg)) {
            int steps = 4;
            for (Class<?> c = arg.getClass(); c != null && c != type; c = c.getSuperclass()) {
                steps++;
            }
            return steps;
        }
        if (type.isPrimitive() && !(arg instanceof String)) {
            String widening = arg instanceof Integer ? "int long float double" : arg instanceof Long ? "long float double"
                    : arg instanceof Double ? "double" : arg instanceof Boolean ? "boolean" : arg instanceof Character ? "char" : "";
            return Arrays.asList(widening.split(" ")).indexOf(type.getName());
        }
        // A suite has no literal for an enum or an array, and a step's input is always a string.
        return arg instanceof String && (type.isEnum() || type == char.class) || arg instanceof List && type.isArray() ? CONVERSION : -1;
    }

    private static Object convert(Object arg, Class<?> type) throws Refusal {
        if (arg instanceof List && type.isArray()) {
            List<?> list = (List<?>) arg;
            Object array = Array.newInstance(type.getComponentType(), list.size());
            for (int i = 0; i < list.size(); i++) {
                Array.set(array, i, convert(list.get(i), type.getComponentType()));
            }
            return array;
        }
        if (!(arg instanceof String) || !type.isEnum() && type != char.class) {
            return arg;
        }
        if (type == char.class && ((String) arg).length() == 1) {
            return ((String) arg).charAt(0);
        }
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            if (((Enum<?>) constant).name().equals(arg)) {
                return constant;
            }
        }
        throw Refusal.unusable("\"" + arg + "\" is no " + type.getSimpleName());
    }

    /** Returns a field that is declared or inherited. */
    static Field field(Class<?> c, String name) throws Refusal {
        Field field = fieldOrNull(c, name);
        if (field == null || !field.trySetAccessible()) {
            throw Refusal.missing(name, "there is no attribute " + c.getSimpleName() + "." + name + alike(c, name));
        }
        return field;
    }

    /** Returns words that name a field which is one slip from the given name, if there is one. */
    private static String alike(Class<?> c, String name) {
        for (Field field : c.getDeclaredFields()) {
            if (!field.getName().equals(name) && Spelling.alike(field.getName(), name)) {
                return "; found " + field.getName();
            }
        }
        return c.getSuperclass() == null ? "" : alike(c.getSuperclass(), name);
    }

    private static Field fieldOrNull(Class<?> c, String name) {
        for (Field field : c.getDeclaredFields()) {
            if (field.getName().equals(name)) {
                return field;
            }
        }
        Field field = c.getSuperclass() == null ? null : fieldOrNull(c.getSuperclass(), name);
        for (Class<?> implemented : c.getInterfaces()) {
            field = field != null ? field : fieldOrNull(implemented, name);
        }
        return field;
    }

    static Object get(Node node, Object receiver) throws Refusal, IllegalAccessException {
        if (node.name.equals("length") && receiver.getClass().isArray()) {
            return Array.getLength(receiver);
        }
        return fieldOf(node, receiver).get(receiver);
    }

    static void set(Node node, Object receiver, Object value) throws Refusal {
        try {
            fieldOf(node, receiver).set(receiver, value);
        } catch (IllegalAccessException | IllegalArgumentException e) {
            throw Refusal.missing(node.name, "the attribute " + node.name + " cannot be set to " + Values.plain(value));
        }
    }

    private static Field fieldOf(Node node, Object receiver) throws Refusal {
        Class<?> c = receiver instanceof Class ? (Class<?>) receiver : receiver.getClass();
        if (node.fieldOwner != c) {
            node.field = field(c, node.name);
            node.fieldOwner = c;
        }
        if (receiver instanceof Class && !Modifier.isStatic(node.field.getModifiers())) {
            throw Refusal.missing(node.name, "the attribute " + node.name + " is not static");
        }
        return node.field;
    }
}
