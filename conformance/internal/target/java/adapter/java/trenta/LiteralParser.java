package trenta;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Reads the plain data that {@link Literal} writes. A text that is none gives a RuntimeException. */
final class LiteralParser {
    /** The characters that strings escape, and the letters that stand for them. */
    static final String ESCAPED = "\n\r\t\"\\", ESCAPES = "nrt\"\\";

    private final String text;
    private int at;

    private LiteralParser(String text) {
        this.text = text;
    }

    static Object parse(String text) {
        return new LiteralParser(text).value();
    }

    private boolean accept(String token) {
        boolean found = text.startsWith(token, at);
        at += found ? token.length() : 0;
        return found;
    }

    private Object value() {
        if (accept("\"")) {
            return string();
        } else if (accept("[")) {
            return rest(new ArrayList<>(), "]");
        } else if (accept("{")) {
            return braced();
        } else if (accept("set()")) {
            return new LinkedHashSet<>();
        }
        int start = at;
        while (at < text.length() && ",:]}".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        if (word.equals("null") || word.equals("true") || word.equals("false")) {
            return word.equals("null") ? null : Boolean.valueOf(word);
        }
        boolean whole = word.indexOf('.') < 0 && word.indexOf('E') < 0 && Character.isDigit(word.charAt(word.length() - 1));
        return Values.literal(whole ? "int" : "double", word);
    }

    private Object rest(Collection<Object> elements, String end) {
        while (!accept(end)) {
            accept(", ");
            elements.add(value());
        }
        return elements;
    }

    private Object braced() {
        Map<Object, Object> map = new LinkedHashMap<>();
        while (!accept("}")) {
            accept(", ");
            Object key = value();
            if (!accept(": ")) {
                List<Object> first = new ArrayList<>();
                first.add(key);
                return rest(new LinkedHashSet<>(first), "}");
            }
            map.put(key, value());
        }
        return map;
    }

    private String string() {
        StringBuilder s = new StringBuilder();
        for (char c = text.charAt(at++); c != '"'; c = text.charAt(at++)) {
            if (c != '\\') {
                s.append(c);
            } else if (accept("u")) {
                s.append((char) Integer.parseInt(text, at, at + 4, 16));
                at += 4;
            } else {
                s.append(ESCAPED.charAt(ESCAPES.indexOf(text.charAt(at++))));
            }
        }
        return s.toString();
    }
}
