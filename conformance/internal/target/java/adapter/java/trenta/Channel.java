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

    private final InputStream in = privateInput();
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private final StringBuilder replies = new StringBuilder();
    private final List<String> fields = new ArrayList<>();
    private byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;
    /** Follows the mark. */
    volatile String token = "";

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

    /** Returns the fields of the next line, or null at the end of the input. */
    String[] read() throws IOException {
        fields.clear();
        boolean escapes = false;
        for (int at = start; ; at++) {
            if (at == end) {
                at -= start;
                if (!fill()) {
                    return null;
                }
            }
            byte b = buffer[at];
            if (b == '\\') {
                escapes = true;
            } else if (b == '\t' || b == '\n') {
                String field = new String(buffer, start, at - start, StandardCharsets.UTF_8);
                fields.add(escapes ? unescape(field) : field);
                start = at + 1;
                escapes = false;
                if (b == '\n') {
                    return fields.toArray(new String[fields.size()]);
                }
            }
        }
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

    /** Returns the fields of a line that came inside another. */
    static String[] split(String line) {
        String[] fields = line.split("\t", -1);
        for (int i = 0; i < fields.length; i++) {
            fields[i] = unescape(fields[i]);
        }
        return fields;
    }

    private static String unescape(String field) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < field.length(); i++) {
            char c = field.charAt(i);
            text.append(c == '\\' ? "\t\n\r\\".charAt("tnr\\".indexOf(field.charAt(++i))) : c);
        }
        return text.toString();
    }

    synchronized void ok(String text) {
        line("ok").field(text).replies.append('\n');
        if (replies.length() > FLUSH_AT) {
            flush();
        }
    }

    synchronized void fault(String kind, String message, String classes, String where) {
        line("fault").field(kind).field(message).field(classes).field(where).replies.append('\n');
    }

    /** Tells trenta something that is no reply. */
    synchronized void note(String what, String text) {
        line(what).field(text).replies.append('\n');
    }

    /** Tells trenta that the time so far went on setting up, and not on the request. */
    synchronized void loaded() {
        line("loaded").replies.append('\n');
        flush();
    }

    /** Reports a call that trenta answers, and returns the line with the answer. */
    String[] ask(String method, String arguments) throws IOException {
        synchronized (this) {
            line("call").field(method).field(arguments).replies.append('\n');
            flush();
        }
        return read();
    }

    private Channel line(String first) {
        if (replies.length() == 0) {
            replies.append('\n'); // ends any line that a submission left open
        }
        replies.append(MARK).append(token).append(first);
        return this;
    }

    private Channel field(String text) {
        replies.append('\t');
        if (text.indexOf('\\') >= 0 || text.indexOf('\n') >= 0 || text.indexOf('\t') >= 0 || text.indexOf('\r') >= 0) {
            text = text.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t").replace("\r", "\\r");
        }
        replies.append(text);
        return this;
    }

    synchronized void flush() {
        if (replies.length() > 0) {
            try {
                out.write(replies.toString().getBytes(StandardCharsets.UTF_8));
            } catch (IOException e) {
                Runtime.getRuntime().halt(0); // trenta has gone
            }
            replies.setLength(0);
        }
    }
}
