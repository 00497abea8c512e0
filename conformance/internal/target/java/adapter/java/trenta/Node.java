package trenta;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;

/** An expression, as trenta sends it: kind, name and number of parts, then each part. */
final class Node {
    private static final String[] KINDS = {
        "literal", "var", "let", "seq", "call", "new", "get", "set", "index", "list", "class", "op", "fn",
        "setof", "dict", "store", "helper",
    };
    private static final int LITERAL = 0, VARIABLE = 1, LET = 2, SEQUENCE = 3, CALL = 4, NEW = 5, GET = 6, SET = 7,
            INDEX = 8, LIST = 9, CLASS = 10, OPERATOR = 11, SET_OF = 13, DICT = 14, STORE = 15, HELPER = 16;
    /** Bounds the classes that a node keeps alive, since a submission may be loaded anew for each case. */
    private static final int MAX_CLASSES = 16;

    final String name;
    final Node[] parts;
    /** What the last evaluation was resolved to; the next one most likely is too. */
    Members.Target target;
    /** What an attribute or a class that it names has come to, for each class of object that it has met. */
    private Map<Class<?>, Object> byClass;

    private int kind;
    private Object value;
    private Scope.Slot slot;

    private Node(String name, int count) {
        this.name = name;
        this.parts = new Node[count];
    }

    /** Reads the node that starts at the token at[0], and moves that past it. */
    static Node parse(String[] tokens, int[] at, Scope scope) {
        String kind = tokens[at[0]++];
        if (kind.equals("packed")) {
            return unpack(tokens, at, scope);
        }
        Node node = new Node(tokens[at[0]++], Integer.parseInt(tokens[at[0]++]));
        for (int i = 0; i < node.parts.length; i++) {
            node.parts[i] = parse(tokens, at, scope);
        }
        node.kind = Math.max(LITERAL, Arrays.asList(KINDS).indexOf(kind));
        if (node.kind == LITERAL) {
            node.value = Values.literal(kind, node.name);
        } else if (node.kind == VARIABLE || node.kind == LET) {
            node.slot = scope.slot(node.name);
        }
        return node;
    }

    /** Reads a list whose name has a letter for each element. That picks one of its parts, which are literals. */
    private static Node unpack(String[] tokens, int[] at, Scope scope) {
        String letters = tokens[at[0]];
        int first = at[0] + 2;
        at[0] = first + 3 * Integer.parseInt(tokens[first - 1]);
        Node list = new Node("", letters.length());
        list.kind = LIST;
        for (int i = 0; i < list.parts.length; i++) {
            int part = first + 3 * (letters.charAt(i) - '0');
            // Equal strings are distinct objects, as in any other list, so that comparing them with == fails.
            list.parts[i] = parse(new String[] {tokens[part], new String(tokens[part + 1]), "0"}, new int[1], scope);
        }
        return list;
    }

    /** Returns the place where the node keeps what it has found out about a class. */
    Map<Class<?>, Object> byClass() {
        if (byClass == null || byClass.size() > MAX_CLASSES) {
            byClass = new IdentityHashMap<>(8);
        }
        return byClass;
    }

    boolean isClass() {
        return kind == CLASS;
    }

    /** Reports whether this writes out a collection, which nothing else can hold. */
    boolean isCollection() {
        return kind == LIST || kind == SET_OF || kind == DICT;
    }

    /** Reports whether the value is kept in a variable, and so must not be used up. */
    boolean assigns() {
        return kind == LET || kind == SEQUENCE && parts.length > 0 && parts[parts.length - 1].assigns();
    }

    Object evaluate(Scope scope) throws Throwable {
        switch (kind) {
            case LITERAL:
                return value;
            case VARIABLE:
                return slot.value;
            case LET:
                slot.value = parts[0].evaluate(scope);
                return slot.value;
            case SEQUENCE:
                Object last = null;
                for (Node part : parts) {
                    last = part.evaluate(scope);
                }
                return last;
            case CALL:
            case NEW:
            case HELPER:
                return prepare(scope).make();
            case GET:
                return Fields.get(this, receiver(scope));
            case SET:
                Fields.set(this, receiver(scope), parts[1].evaluate(scope));
                return null;
            case INDEX:
                return Elements.get(receiver(scope), parts[1], scope);
            case STORE:
                Elements.set(receiver(scope), parts[1], parts[2], scope);
                return null;
            case LIST:
                return new ArrayList<>(Arrays.asList(values(0, scope)));
            case SET_OF:
                return new LinkedHashSet<>(Arrays.asList(values(0, scope)));
            case DICT:
                Map<Object, Object> map = new LinkedHashMap<>();
                for (int i = 0; i < parts.length; i += 2) {
                    map.put(parts[i].evaluate(scope), parts[i + 1].evaluate(scope));
                }
                return map;
            case CLASS:
                return scope.classes.named(name);
            case OPERATOR:
                return operate(scope);
            default:
                return Functions.apply(this, scope);
        }
    }

    private Call prepare(Scope scope) throws Throwable {
        if (kind == CALL) {
            return Call.method(this, scope, receiver(scope), values(1, scope));
        }
        return kind == NEW ? Call.constructor(this, scope, values(0, scope)) : Call.helper(this, scope, values(0, scope));
    }

    /** The function unchanged, of which this call is the argument. */
    Object evaluateUnchanged(Scope scope) throws Throwable {
        return prepare(scope).makeUnchanged();
    }

    private Object receiver(Scope scope) throws Throwable {
        Object receiver = parts[0].evaluate(scope);
        if (receiver == null) {
            throw Refusal.unusable((parts[0].name.isEmpty() ? "an element" : parts[0].name) + " is null");
        }
        return receiver;
    }

    Object[] values(int from, Scope scope) throws Throwable {
        Object[] values = new Object[parts.length - from];
        for (int i = 0; i < values.length; i++) {
            values[i] = parts[from + i].evaluate(scope);
        }
        return values;
    }

    int integer(Scope scope) throws Throwable {
        Object result = evaluate(scope);
        if (result instanceof Number) {
            return ((Number) result).intValue();
        }
        throw Refusal.unusable(name + " is " + Values.plain(result) + ", not a number");
    }

    String text(Scope scope) throws Throwable {
        return Values.plain(evaluate(scope));
    }

    private Object operate(Scope scope) throws Throwable {
        Object[] operands = values(0, scope);
        if (operands[0] instanceof Number && operands[1] instanceof Number) {
            int right = ((Number) operands[1]).intValue();
            return ((Number) operands[0]).intValue() + (name.equals("+") ? right : -right);
        }
        if (name.equals("+")) {
            return Values.plain(operands[0]) + Values.plain(operands[1]);
        }
        throw Refusal.unusable("cannot subtract " + Values.plain(operands[1]) + " from " + Values.plain(operands[0]));
    }
}
