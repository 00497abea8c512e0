package trenta;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** The function body(Class, method, Subclass...), which tells an abstract method from one with a body. */
final class Bodies {
    private Bodies() {}

    static String describe(Node[] args, Scope scope) throws Throwable {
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
