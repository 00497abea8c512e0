package trenta;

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
            case "read":
                return Scratch.read(args[0].text(scope));
            case "attribute":
                return Members.field(scope.classes.named(args[0].name), args[1].text(scope));
            case "body":
                return Bodies.describe(args, scope);
            case "length":
                return Values.length(args[0].evaluate(scope));
            case "number":
                return Integer.valueOf(args[0].text(scope));
            case "pick":
                return pick(args, scope);
            case "part":
                return part(args[0].text(scope), args[1].integer(scope));
            case "cells":
                return cells(args[0].text(scope));
            case "grid":
                return grid(args[0].integer(scope), args[1].integer(scope), args[2], scope);
            case "unframe":
                return unframe(args[0].text(scope));
            case "encode":
                return encode(args[0].text(scope), node.values(1, scope));
            case "numbers":
                return numbers(args[0].evaluate(scope));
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
                distance = distance(value, args[i].name);
            } else if (result == null && args[i].text(scope).equals(Values.plain(value))) {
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

    /** Counts the steps from a value's class up to the named one. By names, a class that the submission lacks is no fault. */
    private static int distance(Object value, String simple) {
        int steps = 0;
        for (Class<?> c = value == null ? null : value.getClass(); c != null; c = c.getSuperclass()) {
            if (c.getSimpleName().equals(simple)) {
                return steps;
            }
            steps++;
        }
        return Integer.MAX_VALUE;
    }

    /** Returns the ith part of a configuration, as a number if it is one. */
    private static Object part(String config, int i) {
        int start = 0;
        for (; i > 0; i--) {
            start = config.indexOf('|', start) + 1;
        }
        int end = config.indexOf('|', start);
        String part = config.substring(start, end < 0 ? config.length() : end);
        boolean digits = !part.isEmpty() && part.length() < 10;
        for (int j = 0; j < part.length(); j++) {
            digits &= Character.isDigit(part.charAt(j));
        }
        return digits ? (Object) Integer.valueOf(part) : part;
    }

    /** Returns the symbols of a well-formed configuration, by row and column. */
    private static String[][] cells(String config) {
        String[][] cells = new String[(Integer) part(config, 0)][(Integer) part(config, 1)];
        int at = config.lastIndexOf('|') + 1;
        for (String[] row : cells) {
            for (int x = 0; x < row.length; at += 2) {
                int count = config.charAt(at) - '0';
                Arrays.fill(row, x, x + count, config.substring(at + 1, at + 2));
                x += count;
            }
            at++;
        }
        return cells;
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
                drawing.append((symbol instanceof String || symbol instanceof Character ? symbol + UNKNOWN : UNKNOWN).charAt(0));
            }
            drawing.append('\n');
        }
        return drawing.toString();
    }

    private static String[] lines(String drawing) {
        String text = drawing.replace("\r", "");
        int start = 0;
        while (text.startsWith("\n", start)) {
            start++;
        }
        return text.substring(start).split("\n");
    }

    /** Takes a frame one character wide off a drawing. */
    private static String unframe(String drawing) {
        String[] lines = lines(drawing);
        StringBuilder inside = new StringBuilder();
        for (int y = 1; y + 1 < lines.length; y++) {
            inside.append(lines[y].length() < 2 ? "" : lines[y].substring(1, lines[y].length() - 1)).append('\n');
        }
        return inside.toString();
    }

    /** Makes a configuration of a drawing and the header's fields. */
    private static String encode(String drawing, Object[] fields) {
        String[] lines = lines(drawing);
        StringBuilder config = new StringBuilder().append(lines.length).append('|').append(lines.length == 0 ? 0 : lines[0].length()).append('|');
        for (Object field : fields) {
            config.append(Values.plain(field)).append('|');
        }
        for (String line : lines) {
            for (int x = 0, count; x < line.length(); x += count) {
                count = 1;
                while (count < 9 && x + count < line.length() && line.charAt(x + count) == line.charAt(x)) {
                    count++;
                }
                config.append(count).append(line.charAt(x));
            }
            config.append('$');
        }
        return config.toString();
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
