package trenta;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Lets the reference answer for a submission's static methods. One process reports a call, and another makes it.
 *
 * <p>A call's arguments are written as a list. An answer is {@code {"returns": VALUE}} or
 * {@code {"throws": "CLASS SUPERCLASS..."}}, with {@code "arguments": LIST} if the call changed them.
 * Each side converts them to the types that it declares.
 */
public final class StandIns {
    /** The instance that the submission's classes reach. */
    private static volatile StandIns current;

    private final Scope scope;
    private final List<Marked> methods = new ArrayList<>();
    /** This run's answers, by method and arguments. */
    private final Map<String, String> answers = new HashMap<>();
    private List<String> replaced = List.of();
    private List<String> accidents = List.of();
    /** Says that a request is running, so that the next line in the input can be an answer. */
    private boolean listening;

    /** A static method of the rubric. */
    private static final class Marked {
        String rubricName, owner, name;
        List<String> parameters;
        /** The static fields that both it and other code use. */
        List<String> shared;
        /** What it was last resolved to, and whether that takes and gives only plain data. */
        Method method;
        boolean isData;
    }

    StandIns(Scope scope) {
        this.scope = scope;
    }

    /** Reads a line with the accidents, and then five fields for each method. Lists are space-separated. */
    synchronized void describe(String[] line) {
        accidents = Values.words(line[1]);
        methods.clear();
        for (int i = 2; i < line.length; i += 5) {
            Marked m = new Marked();
            m.rubricName = line[i];
            m.owner = line[i + 1];
            m.name = line[i + 2];
            m.parameters = Values.words(line[i + 3]);
            m.shared = Values.words(line[i + 4]);
            methods.add(m);
        }
    }

    /** Gives these methods stand-ins. Returns false if others had them, whose answers may be left in static fields. */
    synchronized boolean replace(List<String> rubricNames) {
        boolean same = replaced.equals(rubricNames);
        replaced = rubricNames;
        current = this;
        return same;
    }

    synchronized void beginRun() {
        answers.clear();
    }

    synchronized void listen(boolean on) {
        listening = on;
    }

    /** The first step of each marked static method. Returns its result in an array of one, or null to let it run. */
    public static Object[] ask(int method, Object[] args) throws Throwable {
        return current.answer(method, args);
    }

    private Object[] answer(int index, Object[] args) throws Throwable {
        Marked m = methods.get(index);
        if (!replaced.contains(m.rubricName)) {
            return null;
        }
        String text = fetch(m.rubricName, argumentsOf(m, args));
        if (text.isEmpty()) {
            return null;
        }
        Map<?, ?> answer = (Map<?, ?>) LiteralParser.parse(text);
        Object result = null;
        Object[] changed;
        try {
            changed = answer.containsKey("arguments") ? convert((List<?>) answer.get("arguments"), m.method) : new Object[0];
            if (answer.containsKey("throws")) {
                result = exception(Values.words((String) answer.get("throws")).get(0));
            } else if (m.method.getReturnType() != void.class) {
                result = Conversions.convert(answer.get("returns"), m.method.getGenericReturnType());
            }
        } catch (Refusal | ReflectiveOperationException e) {
            return null; // the submission declares other types than the reference
        }
        for (int i = 0; i < changed.length; i++) {
            InPlace.update(args[i], changed[i]);
        }
        if (result instanceof Throwable) {
            throw (Throwable) result;
        }
        return new Object[] {result};
    }

    /** Returns "" if the call depends on more than plain data that another process can be given. */
    private String argumentsOf(Marked m, Object[] args) throws ClassNotFoundException {
        try {
            resolve(m);
            return m.isData && !scope.classes.statics.changed(m.shared) ? Literal.of(args, Literal.Style.UNSHARED_DATA) : "";
        } catch (Refusal e) {
            return "";
        }
    }

    private synchronized String fetch(String method, String arguments) throws IOException {
        String key = method + arguments;
        if (listening && !answers.containsKey(key)) {
            String[] line = scope.channel.ask(method, arguments);
            answers.put(key, line != null && line.length > 1 && !arguments.isEmpty() ? line[1] : "");
        }
        return answers.getOrDefault(key, "");
    }

    private Object exception(String name) throws Refusal, ReflectiveOperationException {
        for (Constructor<?> constructor : scope.classes.named(name).getDeclaredConstructors()) {
            if (Arrays.equals(constructor.getParameterTypes(), new Class<?>[] {String.class}) && constructor.trySetAccessible()) {
                return constructor.newInstance("");
            }
        }
        Constructor<?> constructor = scope.classes.named(name).getDeclaredConstructor();
        constructor.trySetAccessible();
        return constructor.newInstance();
    }

    /** Finds the method among the classes that are now loaded. */
    private Method resolve(Marked m) throws ClassNotFoundException {
        if (m.method != null && m.method.getDeclaringClass().getClassLoader() == scope.classes) {
            return m.method;
        }
        for (Method method : scope.classes.loadClass(m.owner).getDeclaredMethods()) {
            List<String> parameters = new ArrayList<>();
            for (Class<?> type : method.getParameterTypes()) {
                parameters.add(type.getTypeName());
            }
            if (method.getName().equals(m.name) && parameters.equals(m.parameters)) {
                boolean isData = Types.isData(method.getGenericReturnType());
                for (Type type : method.getGenericParameterTypes()) {
                    isData &= Types.isData(type);
                }
                m.isData = isData;
                m.method = method;
            }
        }
        return m.method;
    }

    private static Object[] convert(List<?> values, Executable method) throws Refusal {
        return Members.convert(values.toArray(), method.getGenericParameterTypes());
    }

    /** Makes a call that another process has reported, and returns the answer. */
    String invoke(String rubricName, String arguments) throws Throwable {
        List<Executable> overloads = new ArrayList<>();
        List<String> shared = new ArrayList<>();
        for (Marked m : methods) {
            Method method = m.rubricName.equals(rubricName) ? resolve(m) : null;
            if (method != null && m.isData) {
                overloads.add(method);
                shared.addAll(m.shared);
            }
        }
        Object[] args = ((List<?>) LiteralParser.parse(arguments)).toArray();
        Members.Target target = new Members.Target(null, overloads, args);
        if (target.isEmpty()) {
            throw Refusal.missing(rubricName, "there is no static method " + rubricName + " for plain data");
        }
        Method method = (Method) target.choose(args);
        String before = Literal.of(args, Literal.Style.DATA);
        String outcome = outcomeOf(method, args);
        if (scope.isTrusted() && scope.classes.statics.changed(shared)) {
            throw Refusal.unusable(rubricName + " changes static fields, which no answer can");
        }
        String after = Literal.of(args, Literal.Style.DATA);
        return "{" + outcome + (after.equals(before) ? "" : ", \"arguments\": " + after) + "}";
    }

    private String outcomeOf(Method method, Object[] args) throws Throwable {
        try {
            return "\"returns\": " + Literal.of(method.invoke(null, args), Literal.Style.DATA);
        } catch (InvocationTargetException e) {
            String classes = Values.lineage(e.getCause().getClass(), " ");
            if (!Collections.disjoint(Values.words(classes), accidents)) {
                throw e.getCause();
            }
            return "\"throws\": \"" + classes + "\"";
        }
    }
}
