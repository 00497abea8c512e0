package trenta;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** A submission's standard input, output and error, with the functions typed and printed. None can be closed. */
final class Console {
    private final Keyboard keyboard = new Keyboard();
    private final Screen out;
    private final Screen err;

    Console(OutputStream capture) {
        out = new Screen(capture);
        err = new Screen(capture);
    }

    /** Gives a line at a time, as a terminal does, so that no reader takes the lines that are meant for the next. */
    private static final class Keyboard extends InputStream {
        byte[] typed = {};
        int at;
        boolean used;

        @Override
        public synchronized int read() {
            used = true;
            return at < typed.length ? typed[at++] & 0xff : -1;
        }

        @Override
        public synchronized int read(byte[] into, int offset, int length) {
            int count = 0;
            for (int b = 0; count < length && b != '\n'; count++) {
                b = read();
                if (b < 0) {
                    return count > 0 ? count : -1;
                }
                into[offset + count] = (byte) b;
            }
            return count;
        }

        synchronized void type(String text) {
            typed = (text.isEmpty() || text.endsWith("\n") ? text : text + "\n").getBytes(StandardCharsets.UTF_8);
            at = 0;
        }
    }

    private static final class Screen extends PrintStream {
        /** What has been written since the start of the call of printed that is running, or null. */
        volatile ByteArrayOutputStream recording;

        Screen(OutputStream capture) {
            super(capture, false, StandardCharsets.UTF_8);
            out = new OutputStream() {
                @Override
                public void write(int b) throws IOException {
                    write(new byte[] {(byte) b}, 0, 1);
                }

                @Override
                public void write(byte[] bytes, int offset, int length) throws IOException {
                    capture.write(bytes, offset, length);
                    ByteArrayOutputStream kept = recording;
                    if (kept != null) {
                        kept.write(bytes, offset, length);
                    }
                }
            };
        }

        @Override
        public void close() {
            flush();
        }
    }

    /**
     * Makes these the standard streams, whatever an earlier run set. Returns whether the input has been read
     * since the last time, after which a reader in a static field may hold a part of a line, or have met the end.
     */
    boolean install() {
        if (System.in != keyboard || System.out != out || System.err != err) {
            System.setIn(keyboard);
            System.setOut(out);
            System.setErr(err);
        }
        boolean used = keyboard.used;
        keyboard.used = false;
        return used;
    }

    /** Returns what a call writes to standard output. */
    String printed(Node call, Scope scope) throws Throwable {
        ByteArrayOutputStream outer = out.recording;
        ByteArrayOutputStream own = new ByteArrayOutputStream();
        out.recording = own;
        try {
            call.evaluate(scope);
            System.out.flush(); // the submission may have put a buffer before ours
        } finally {
            out.recording = outer;
        }
        if (outer != null) {
            own.writeTo(outer);
        }
        return own.toString(StandardCharsets.UTF_8).replace(System.lineSeparator(), "\n");
    }

    /** Returns the value of a call that reads the given lines. */
    Object typed(String lines, Node call, Scope scope) throws Throwable {
        keyboard.type(lines);
        try {
            return call.evaluate(scope);
        } finally {
            keyboard.type("");
        }
    }
}
