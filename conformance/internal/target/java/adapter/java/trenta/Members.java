package trenta;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds constructors and methods, whatever their visibility. */
final class Members {
    /** The constructors or methods that fit the classes of a receiver and some arguments, the best first. */
    static final class Target {
        private final Class<?> owner;
        private final Class<?>[] given;
        private final List<Executable> members = new ArrayList<>();
        private final List<Type[]> parameters = new ArrayList<>();
        /** The best member if it takes such arguments as they are, or else null. */
        private final Executable direct;

        Target(Class<?> owner, List<Executable> candidates, Object[] args) {
            this.owner = owner;
            this.given = classesOf(args);
            List<Integer> costs = new ArrayList<>();
            for (Executable candidate : candidates) {
                int cost = cost(candidate.getParameterTypes(), args);
                if (cost >= 0 && candidate.trySetAccessible()) {
                    int place = 0;
                    while (place < costs.size() && costs.get(place) <= cost) {
                        place++;
                    }
                    costs.add(place, cost);
                    members.add(place, candidate);
                    Type[] generic = candidate.getGenericParameterTypes(); // without those that the compiler adds
                    parameters.add(place, generic.length == args.length ? generic : candidate.getParameterTypes());
                }
            }
            boolean unconverted = !members.isEmpty();
            for (int i = 0; i < args.length && unconverted; i++) {
                Type type = parameters.get(0)[i];
                unconverted = type instanceof Class && Types.boxed((Class<?>) type).isInstance(args[i]);
            }
            direct = unconverted ? members.get(0) : null;
        }

        boolean isEmpty() {
            return members.isEmpty();
        }

        boolean fits(Class<?> c, Object[] args) {
            for (int i = 0; i < args.length; i++) {
                if (given[i] != (args[i] == null ? null : args[i].getClass())) {
                    return false;
                }
            }
            return owner == c;
        }

        /** Returns the first member for which the arguments can be converted, and converts them. */
        Executable choose(Object[] args) throws Refusal {
            if (direct != null) {
                return direct;
            }
            Refusal first = null;
            for (int i = 0; i < members.size(); i++) {
                try {
                    System.arraycopy(convert(args, parameters.get(i)), 0, args, 0, args.length);
                    return members.get(i);
                } catch (Refusal e) {
                    first = first == null ? e : first;
                }
            }
            throw first;
        }
    }

    private Members() {}

    private static Class<?>[] classesOf(Object[] args) {
        Class<?>[] classes = new Class<?>[args.length];
        for (int i = 0; i < args.length; i++) {
            classes[i] = args[i] == null ? null : args[i].getClass();
        }
        return classes;
    }

    static Object[] convert(Object[] args, Type[] types) throws Refusal {
        Object[] converted = args.length == 0 ? args : new Object[args.length];
        for (int i = 0; i < args.length; i++) {
            converted[i] = Conversions.convert(args[i], types[i]);
        }
        return converted;
    }

    /** Finds a method, or with no name a constructor, and converts the arguments for it. */
    static Executable resolve(Node node, Classes classes, Class<?> c, String name, Object[] args) throws Refusal {
        if (node.target == null || !node.target.fits(c, args)) {
            List<Object> key = Arrays.asList(c, name, Arrays.asList(classesOf(args)));
            if (!classes.targets.containsKey(key)) {
                classes.targets.put(key, search(c, name, args));
            }
            node.target = classes.targets.get(key);
        }
        return node.target.choose(args);
    }

    private static Target search(Class<?> c, String name, Object[] args) throws Refusal {
        Target target = new Target(c, named(c, name), args);
        if (target.isEmpty() && name == null) {
            throw absent(c.getSimpleName(), "constructor " + c.getSimpleName(), args, named(c, null));
        } else if (target.isEmpty()) {
            List<Executable> alike = new ArrayList<>();
            methods(c, name, alike);
            throw absent(name, "method " + c.getSimpleName() + "." + name, args, alike);
        }
        return target;
    }

    /** Returns the methods of a name, a class's before its ancestors', or with no name the constructors. */
    static List<Executable> named(Class<?> c, String name) {
        if (name == null) {
            return List.of(c.getDeclaredConstructors());
        }
        List<Executable> found = new ArrayList<>();
        methods(c, name, found);
        for (int i = found.size() - 1; i >= 0; i--) {
            if (!found.get(i).getName().equals(name)) {
                found.remove(i);
            }
        }
        return found;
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

    /** Says that nothing fits the arguments, and what there is instead. */
    static Refusal absent(String member, String wanted, Object[] args, List<Executable> candidates) {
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
        return Refusal.missing(member, "there is no " + wanted + "(" + String.join(", ", types) + ")"
                + (found.isEmpty() ? "" : "; found " + String.join(" and ", found)));
    }

    static String signature(Executable member) {
        List<String> types = new ArrayList<>();
        for (Class<?> type : member.getParameterTypes()) {
            types.add(type.getSimpleName());
        }
        String name = member instanceof Method ? member.getName() : member.getDeclaringClass().getSimpleName();
        return name + "(" + String.join(", ", types) + ")";
    }

    /** Returns how far the arguments are from the parameters, or -1 if they do not fit. */
    private static int cost(Class<?>[] types, Object[] args) {
        int sum = types.length == args.length ? 0 : -1;
        for (int i = 0; i < args.length && sum >= 0; i++) {
            int cost = Conversions.cost(types[i], args[i]);
            sum = cost < 0 ? -1 : sum + cost;
        }
        return sum;
    }
}
