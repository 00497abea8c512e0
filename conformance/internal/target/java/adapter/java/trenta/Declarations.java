package trenta;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The functions that tell how a method or a constructor is declared. */
final class Declarations {
    private Declarations() {}

    /** The modifiers and the result types that some overload of a method has, space-separated. */
    static final class Modifiers {
        String words;
    }

    /** method(Class, name, count) and, with no name, constructor(Class, count). The count of parameters is optional. */
    static Modifiers modifiers(String owner, String name, Object[] count, Scope scope) throws Refusal {
        Class<?> c = scope.classes.named(owner);
        Set<List<Class<?>>> seen = new HashSet<>(); // a method that is overridden comes later, and does not count
        int flags = 0;
        String results = "";
        for (Executable member : Members.named(c, name)) {
            boolean fits = !member.isSynthetic() && (count.length == 0 || count[0].equals(member.getParameterCount()));
            List<Class<?>> parameters = List.of(member.getParameterTypes());
            if (fits && !seen.contains(parameters)) {
                seen.add(parameters);
                flags |= member.getModifiers() & Modifier.methodModifiers();
                results += member instanceof Method ? " " + ((Method) member).getReturnType().getSimpleName() : "";
            }
        }
        if (seen.isEmpty()) {
            String wanted = name == null ? "constructor " + owner : "method " + owner + "." + name;
            throw Refusal.missing(name == null ? owner : name, "there is no " + wanted
                    + (count.length == 0 ? "" : " whose number of parameters is " + count[0]));
        }
        Modifiers found = new Modifiers();
        found.words = (Modifier.toString(flags) + results + (name == null ? " constructor" : " method")).trim();
        return found;
    }

    /** body(Class, method, Subclass...), which tells an abstract method from one with a body. */
    static String body(Node[] args, Scope scope) throws Throwable {
        String name = args[1].text(scope);
        Method method = nearest(scope.classes.named(args[0].name), name);
        if (method == null) {
            throw Refusal.missing(name, "there is no method " + args[0].name + "." + name);
        }
        if (Modifier.isAbstract(method.getModifiers())) {
            return "abstract";
        }
        for (int i = 2; i < args.length; i++) {
            if (method.equals(nearest(scope.classes.named(args[i].name), name))) {
                return "inherited";
            }
        }
        return "never used";
    }

    /** Returns the method of that name with the fewest parameters that a class declares, or else inherits; or null. */
    private static Method nearest(Class<?> c, String name) {
        Method found = null;
        for (Method method : c.getDeclaredMethods()) {
            if (method.getName().equals(name) && !method.isBridge()) {
                found = fewerParameters(found, method);
            }
        }
        if (c.getSuperclass() != null) {
            found = fewerParameters(found, nearest(c.getSuperclass(), name));
        }
        for (Class<?> implemented : c.getInterfaces()) {
            found = fewerParameters(found, nearest(implemented, name));
        }
        return found;
    }

    private static Method fewerParameters(Method first, Method second) {
        return first == null || second != null && second.getParameterCount() < first.getParameterCount() ? second : first;
    }
}
