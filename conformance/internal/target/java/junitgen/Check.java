import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;

/** The suites' relations as JUnit assertions, as an instructor would write them for configurations in runs. */
final class Check {
    private Check() {}

    static void equal(Object actual, Object expected) {
        assertEquals(plain(expected), plain(actual));
    }

    static void in(Object actual, Object... allowed) {
        assertTrue(actual + " is none of " + Arrays.toString(allowed), Arrays.asList(allowed).contains(plain(actual)));
    }

    static void distinct(List<?> values) {
        assertEquals(values.size(), new HashSet<>(values).size());
    }

    static void shows(String actual, String config) {
        assertEquals(expand(config), expand(actual));
    }

    static void pictures(String actual, String config) {
        if (actual.contains("|")) {
            shows(actual, config);
        } else {
            String cells = expand(config);
            draws(actual, cells.substring(cells.lastIndexOf('|') + 1).replace('$', '\n'));
        }
    }

    static void draws(String actual, String drawing) {
        assertEquals(Arrays.asList(drawing.split("\\R")), Arrays.asList(actual.split("\\R")));
    }

    static void lists(String actual, String... configs) {
        String[] lines = actual.split("\\R+");
        assertEquals(configs.length, lines.length);
        for (int i = 0; i < lines.length; i++) {
            shows(lines[i], configs[i]);
        }
    }

    /** Checks the classes and modifiers of an object, a class or a field. Those after "not" must be absent. */
    static void is(Object subject, String... wanted) {
        List<String> words = new ArrayList<>();
        if (subject instanceof Field) {
            Field field = (Field) subject;
            words.addAll(Arrays.asList(Modifier.toString(field.getModifiers()).split(" ")));
            words.add(field.getType().getSimpleName());
        } else {
            Class<?> c = subject instanceof Class ? (Class<?>) subject : subject.getClass();
            words.add(Modifier.isAbstract(c.getModifiers()) ? "abstract" : "concrete");
            for (; c != null; c = c.getSuperclass()) {
                words.add(c.getSimpleName());
            }
        }
        boolean present = true;
        for (String word : wanted) {
            if (word.equals("not")) {
                present = false;
            } else {
                assertEquals(word + " among " + words, present, words.contains(word));
            }
        }
    }

    static void threw(Throwable thrown, String... classes) {
        Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
        assertTrue("threw " + cause, classes.length == 0 || Arrays.asList(classes).contains(cause.getClass().getSimpleName()));
    }

    /** Tells whether a class's method is abstract, or has a body that one of some subclasses uses. */
    static String body(Class<?> c, String name, Class<?>... subclasses) throws NoSuchMethodException {
        Method method = c.getMethod(name);
        for (Class<?> subclass : subclasses) {
            if (subclass.getMethod(name).equals(method)) {
                return "inherited";
            }
        }
        return Modifier.isAbstract(method.getModifiers()) ? "abstract" : "never used";
    }

    static List<Object> list(Object... values) {
        return Arrays.asList(values);
    }

    /** Looks a value up in a table of keys and results, which may end in a default. */
    static Object pick(Object value, Object... table) {
        for (int i = 0; i + 1 < table.length; i += 2) {
            if (plain(value).equals(table[i])) {
                return table[i + 1];
            }
        }
        return table.length % 2 == 1 ? table[table.length - 1] : null;
    }

    private static Object plain(Object value) {
        return value instanceof Character ? value.toString() : value;
    }

    /** Writes out the runs of a configuration, since they may be split in any way. */
    private static String expand(String config) {
        int board = config.lastIndexOf('|') + 1;
        StringBuilder cells = new StringBuilder(config.substring(0, board));
        int run = 0;
        for (char c : config.substring(board).toCharArray()) {
            if (Character.isDigit(c)) {
                run = 10 * run + c - '0';
            } else {
                cells.append(String.valueOf(c).repeat(c == '$' ? 1 : run));
                run = 0;
            }
        }
        return cells.toString();
    }
}
