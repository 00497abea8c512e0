package trenta;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One call of a method or a constructor, with its arguments. */
final class Call {
    private final Node node;
    private final Scope scope;
    /** The arguments as the suite holds them, and as the member gets them. */
    private final Object[] given, args;
    private Object receiver;
    private Executable member;

    private Call(Node node, Scope scope, Object[] given) {
        this.node = node;
        this.scope = scope;
        this.given = given;
        this.args = given.length == 0 ? given : Arrays.copyOf(given, given.length); // clone is a call into the JVM
    }

    static Call method(Node node, Scope scope, Object receiver, Object[] given) throws Refusal {
        Call call = new Call(node, scope, given);
        boolean onClass = node.parts[0].isClass();
        call.receiver = receiver;
        Class<?> c = onClass ? (Class<?>) receiver : receiver.getClass();
        call.member = Members.resolve(node, scope.classes, c, node.name, call.args);
        if (onClass && !Modifier.isStatic(call.member.getModifiers())) {
            String owner = call.member.getDeclaringClass().getSimpleName();
            throw Refusal.missing(node.name, owner + "." + Members.signature(call.member) + " is not static");
        }
        return call;
    }

    static Call constructor(Node node, Scope scope, Object[] given) throws Refusal {
        Call call = new Call(node, scope, given);
        call.member = Members.resolve(node, scope.classes, scope.classes.named(node.name), null, call.args);
        return call;
    }

    static Call helper(Node node, Scope scope, Object[] given) throws Refusal, ClassNotFoundException {
        Call call = new Call(node, scope, given);
        List<Executable> named = scope.isTrusted() ? scope.helpers.named(node.name, scope.classes) : List.of();
        Members.Target target = new Members.Target(null, named, given);
        if (target.isEmpty()) {
            throw Members.absent(node.name, "static method " + node.name, given, named);
        }
        call.member = target.choose(call.args);
        return call;
    }

    Object make() throws Throwable {
        try {
            if (member instanceof Constructor) {
                return ((Constructor<?>) member).newInstance(args);
            }
            Object result = ((Method) member).invoke(receiver, args);
            if (((Method) member).getReturnType().getClassLoader() == null && ((Method) member).getReturnType() != Object.class) {
                scope.libraryTypedResult = result;
            }
            return result;
        } catch (InstantiationException e) {
            throw Refusal.missing(node.name, node.name + " is abstract");
        } catch (InvocationTargetException e) {
            throw e.getCause();
        } finally {
            copyBack();
        }
    }

    /** Makes the call, and refuses its result if it has changed an argument. */
    Object makeUnchanged() throws Throwable {
        String[] texts = new String[args.length];
        Snapshot[] before = new Snapshot[args.length];
        for (int i = 0; i < args.length; i++) {
            texts[i] = Values.plain(args[i]);
            before[i] = new Snapshot(args[i], scope.classes);
        }
        Object result = make();
        for (int i = 0; i < args.length; i++) {
            String after = Values.plain(args[i]);
            if (!after.equals(texts[i]) || before[i].changed()) {
                String how = after.equals(texts[i]) ? "" : " to " + Values.clip(after);
                throw Refusal.unusable(node.name + " must leave its argument " + (i + 1) + " as it was, and changed it" + how);
            }
        }
        return result;
    }

    /**
     * Lets a suite's own collection show what was done to the copy that was passed in its place.
     * It always takes a grid's rows, which an object may keep and change later.
     */
    @SuppressWarnings("unchecked") // a suite's collections hold anything
    private void copyBack() throws Refusal {
        for (int i = 0; i < args.length; i++) {
            Node written = node.parts[node.parts.length - args.length + i];
            if (given[i] == args[i] || written.isCollection() || !isLiteralClass(given[i])) {
                continue;
            }
            boolean grid = args[i] instanceof Object[] && args[i].getClass().getComponentType().isArray();
            if (!grid && Objects.deepEquals(args[i], Conversions.convert(given[i], member.getGenericParameterTypes()[i]))) {
                continue;
            }
            if (given[i] instanceof Map) {
                ((Map<Object, Object>) given[i]).clear();
                ((Map<Object, Object>) given[i]).putAll((Map<?, ?>) args[i]);
            } else {
                ((Collection<Object>) given[i]).clear();
                ((Collection<Object>) given[i]).addAll(Conversions.elements(args[i]));
            }
        }
    }

    private static boolean isLiteralClass(Object value) {
        return value instanceof ArrayList || value instanceof LinkedHashSet || value instanceof LinkedHashMap;
    }
}
