package trenta;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** The instructor's own static methods, which suites call as reference.f, support.f or support.Class.f. */
final class Helpers {
    private final List<String> reference;
    private final List<String> support;

    /** Takes the binary names of the classes of each. */
    Helpers(List<String> reference, List<String> support) {
        this.reference = reference;
        this.support = support;
    }

    /** Returns the methods that a name may mean. */
    List<Executable> named(String name, Classes classes) throws ClassNotFoundException {
        String[] parts = name.split("\\.");
        List<Executable> found = new ArrayList<>();
        for (String owner : parts[0].equals("support") ? support : reference) {
            Class<?> c = classes.loadClass(owner);
            for (Method method : parts.length < 3 || c.getSimpleName().equals(parts[1]) ? c.getDeclaredMethods() : new Method[0]) {
                if (Modifier.isStatic(method.getModifiers()) && method.getName().equals(parts[parts.length - 1])) {
                    found.add(method);
                }
            }
        }
        return found;
    }
}
