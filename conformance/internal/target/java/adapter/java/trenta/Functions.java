package trenta;

import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** The functions that expressions may call inside the JVM. trenta has checked their numbers of arguments. */
final class Functions {
    /** Stands in a drawing for a cell that holds nothing known. */
    private static final String UNKNOWN = "?";
    private static final int MAX_CELLS = 1000 * 1000;

    private Functions() {}

    static Object apply(Node node, Scope scope) throws Throwable {
        Node[] args = node.parts;
        switch (node.name) {
            case "file":
                return Scratch.write(args[0].text(scope), args[1].text(scope));
            case "absent":
                return Scratch.absent(args[0].text(scope));
            case "absolute":
                return new File(args[0].text(scope)).getAbsolutePath();
            case "read":
                return Scratch.read(args[0].text(scope));
            case "attribute":
                return Fields.field(scope.classes.named(args[0].name), args[1].text(scope));
            case "body":
                return Declarations.body(args, scope);
            case "method":
                return Declarations.modifiers(args[0].name, args[1].text(scope), node.values(2, scope), scope);
            case "constructor":
                return Declarations.modifiers(args[0].name, null, node.values(1, scope), scope);
            case "length":
                return Values.length(args[0].evaluate(scope));
            case "number":
                return Integer.valueOf(args[0].text(scope));
            case "pick":
                return pick(args, scope);
            case "part":
            case "cells":
            case "unframe":
            case "encode":
                return askTrenta(node, scope);
            case "grid":
                return grid(args[0].integer(scope), args[1].integer(scope), args[2], scope);
            case "numbers":
                return numbers(args[0].evaluate(scope));
            case "printed":
                return scope.console.printed(args[0], scope);
            case "typed":
                return scope.console.typed(args[0].text(scope), args[1], scope);
            case "unchanged":
                return args[0].evaluateUnchanged(scope);
            case "varying":
                return String.join(" ", scope.classes.statics.varying);
            case "instance":
            case "attempt":
            case "spawn":
            case "proxy":
            case "resume":
            case "release":
            case "dismiss":
                return CallbackThread.apply(node, scope);
            default:
                throw Refusal.missing(node.name, "there is no function " + node.name);
        }
    }

    /**
     * pick(value, key, result, ..., otherwise): a key is a value to equal, or a class to be of.
     * The first key that fits wins, but a class gives way to a later one that extends it.
     */
    private static Object pick(Node[] args, Scope scope) throws Throwable {
        Object value = args[0].evaluate(scope);
        Node result = null;
        int nearest = Integer.MAX_VALUE;
        for (int i = 1; i + 1 < args.length && nearest > 0; i += 2) {
            int distance = Integer.MAX_VALUE;
            if (args[i].isClass()) {
                distance = value == null ? distance : distance(value.getClass(), args[i]);
            } else if (result == null && same(args[i].evaluate(scope), value)) {
                distance = 0;
            }
            if (distance < nearest) {
                nearest = distance;
                result = args[i + 1];
            }
        }
        if (result == null && args.length % 2 == 0) {
            result = args[args.length - 1];
        }
        return result != null ? result.evaluate(scope) : UNKNOWN;
    }

    /** Reports whether two values read the same. */
    private static boolean same(Object key, Object value) throws Refusal {
        return key instanceof Integer && value instanceof Integer ? key.equals(value) : Values.plain(key).equals(Values.plain(value));
    }

    /** Counts the steps from a class up to the named one. By names, a class that the submission lacks is no fault. */
    private static int distance(Class<?> from, Node named) {
        Integer known = (Integer) named.byClass().get(from);
        if (known == null) {
            int steps = 0;
            Class<?> c = from;
            for (; c != null && !c.getSimpleName().equals(named.name); c = c.getSuperclass()) {
                steps++;
            }
            known = c == null ? Integer.MAX_VALUE : steps;
            named.byClass().put(from, known);
        }
        return known;
    }

    /** Evaluates the body for each x and y, and returns the first characters of its results, a row a line. */
    private static String grid(int rows, int cols, Node body, Scope scope) throws Throwable {
        if ((long) rows * cols > MAX_CELLS) {
            throw Refusal.unusable("the board claims to be " + rows + " by " + cols);
        }
        Scope.Slot column = scope.slot("x");
        Scope.Slot row = scope.slot("y");
        StringBuilder drawing = new StringBuilder();
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < cols; x++) {
                column.value = x;
                row.value = y;
                Object symbol = body.evaluate(scope);
                String text = symbol instanceof String || symbol instanceof Character ? symbol.toString() : "";
                drawing.append((text.isEmpty() ? UNKNOWN : text).charAt(0));
            }
            drawing.append('\n');
        }
        return drawing.toString();
    }

    /** Has trenta work out a function of a board's text, whose value the submission needs. */
    private static Object askTrenta(Node node, Scope scope) throws Throwable {
        String arguments = Values.describe(Arrays.asList(node.values(0, scope)), false);
        String[] tokens = Channel.split(scope.channel.ask("!" + node.name, arguments)[1]);
        return Node.parse(tokens, new int[] {1}, scope).evaluate(scope);
    }

    /** Lists an object's int fields as name=value, space-separated. */
    private static String numbers(Object object) throws IllegalAccessException {
        StringBuilder list = new StringBuilder();
        for (Field field : object == null ? new Field[0] : object.getClass().getDeclaredFields()) {
            if (field.getType() == int.class && !Modifier.isFinal(field.getModifiers()) && field.trySetAccessible()) {
                list.append(field.getName()).append('=').append(field.getInt(object)).append(' ');
            }
        }
        return list.toString();
    }
}
