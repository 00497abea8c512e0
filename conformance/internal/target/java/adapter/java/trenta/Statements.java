package trenta;

import java.util.HashMap;
import java.util.Map;

/** Keeps the code of eval requests. Most come many times, and parsing one and finding its members takes longer than the call. */
final class Statements {
    /** These bound the characters of a line that is kept, and of all. Code takes about ten bytes for each. */
    private static final int MAX_LINE = 1 << 10, MAX_TOTAL = 1 << 17;

    private final Map<String, Node> known = new HashMap<>();
    private int total;

    Node parse(String line, Scope scope) {
        boolean keep = line.length() <= MAX_LINE;
        Node code = keep ? known.get(line) : null;
        if (code == null) {
            code = Node.parse(Channel.split(line), new int[] {1}, scope);
            if (keep) {
                add(line, code);
            }
        }
        return code;
    }

    private void add(String line, Node code) {
        total += line.length();
        if (total > MAX_TOTAL) {
            known.clear();
            total = line.length();
        }
        known.put(line, code);
    }
}
