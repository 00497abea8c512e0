package trenta;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The lines to and from trenta. Replies wait in a buffer until the input runs dry. */
final class Channel {
    /** Starts each line, so that trenta can tell ours from any that a submission gets through. */
    private static final char MARK = 1;
    private static final int FLUSH_AT = 1 << 15;
    /** The characters that are escaped, and the letters that stand for them. */
    private static final String ESCAPED = "\t\n\r\\", LETTERS = "tnr\\";

    private final InputStream in = privateInput();
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;
    private byte[] replies = new byte[2 * FLUSH_AT];
    private int size;
    /** The mark, and the token that follows it. */
    private byte[] mark = {MARK};

    /** Where the system allows, moves the requests off the descriptor that a submission can name. */
    private static InputStream privateInput() {
        InputStream shared = new FileInputStream(FileDescriptor.in);
        try {
            InputStream own = new FileInputStream("/dev/stdin");
            shared.close();
            return own;
        } catch (IOException e) {
            return shared;
        }
    }

    /** Returns the next line, or null at the end of the input. */
    String read() throws IOException {
        int length = 0;
        while (true) {
            length = endOfLine(buffer, start + length, end) - start;
            if (start + length < end) {
                String line = new String(buffer, start, length, StandardCharsets.UTF_8);
                start += length + 1;
                return line;
            } else if (!fill()) {
                return null;
            }
        }
    }

    private static int endOfLine(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] != '\n') {
            at++;
        }
        return at;
    }

    private boolean fill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        if (end == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * end);
        }
        flush();
        int count = in.read(buffer, end, buffer.length - end);
        end += Math.max(count, 0);
        return count > 0;
    }

    /** Returns the fields of a line. */
    static String[] split(String line) {
        List<String> fields = new ArrayList<>();
        boolean escapes = line.indexOf('\\') >= 0;
        for (int from = 0, to = 0; to >= 0; from = to + 1) {
            to = line.indexOf('\t', from);
            String field = line.substring(from, to < 0 ? line.length() : to);
            fields.add(escapes ? unescape(field) : field);
        }
        return fields.toArray(new String[fields.size()]);
    }

    private static String unescape(String field) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (int at = field.indexOf('\\'); at >= 0; at = field.indexOf('\\', from)) {
            text.append(field.substring(from, at)).append(ESCAPED.charAt(LETTERS.indexOf(field.charAt(at + 1))));
            from = at + 2;
        }
        return from == 0 ? field : text.append(field.substring(from)).toString();
    }

    synchronized void setToken(String token) {
        mark = (MARK + token).getBytes(StandardCharsets.UTF_8);
    }

    synchronized void ok(String text) {
        line("ok", text);
        if (size > FLUSH_AT) {
            flush();
        }
    }

    synchronized void fault(String kind, String message, String classes, String where) {
        line("fault", kind, message, classes, where);
    }

    /** Tells trenta something that is no reply. */
    synchronized void note(String what, String text) {
        line(what, text);
    }

    /** Tells trenta that the time so far went on setting up, and not on the request. */
    synchronized void loaded() {
        line("loaded");
        flush();
    }

    /** Reports a call that trenta answers, and returns the line with the answer. */
    String[] ask(String method, String arguments) throws IOException {
        synchronized (this) {
            line("call", method, arguments);
            flush();
        }
        String answer = read();
        return answer == null ? null : split(answer);
    }

    /** Adds a line to the replies: all of it, or nothing if the heap is full. */
    private void line(String... fields) {
        int at = size == 0 ? 1 : size;
        replies[0] = '\n'; // ends any line that a submission left open
        makeRoom(at + mark.length);
        System.arraycopy(mark, 0, replies, at, mark.length);
        at += mark.length;
        for (String field : fields) {
            byte[] bytes = field.getBytes(StandardCharsets.UTF_8);
            makeRoom(at + 2 * bytes.length + 1);
            at = escape(bytes, replies, at);
            replies[at++] = '\t';
        }
        replies[at - 1] = '\n';
        size = at;
    }

    private void makeRoom(int length) {
        if (length > replies.length) {
            replies = Arrays.copyOf(replies, length + FLUSH_AT);
        }
    }

    /** Writes a field into an array, and returns where it ends. */
    private static int escape(byte[] field, byte[] into, int from) {
        int at = from;
        for (byte b : field) {
            if (b == '\\' || b == '\n' || b == '\t' || b == '\r') {
                into[at++] = '\\';
                into[at++] = (byte) LETTERS.charAt(ESCAPED.indexOf(b));
            } else {
                into[at++] = b;
            }
        }
        return at;
    }

    synchronized void flush() {
        if (size > 0) {
            try {
                out.write(replies, 0, size);
            } catch (IOException e) {
                Runtime.getRuntime().halt(0); // trenta has gone
            }
            size = 0;
        }
    }
}
