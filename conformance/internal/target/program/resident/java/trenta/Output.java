package trenta;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;

/** Standard output or error, of which each run gets a stream of its own, to close if it likes. */
final class Output {
    private static final String OWN_FRAME = "\tat " + Resident.MainThread.class.getName() + ".run(";

    private final PrintStream real;
    private final Charset charset;
    private Buffer buffer;

    Output(PrintStream real, String name) {
        this.real = real;
        Charset found;
        try {
            found = (Charset) PrintStream.class.getMethod("charset").invoke(real);
        } catch (ReflectiveOperationException beforeJava18) {
            found = Charset.forName(System.getProperty("sun." + name + ".encoding", Charset.defaultCharset().name()));
        }
        charset = found;
    }

    /** Returns the stream for a run. A stack trace that is printed to it lacks the resident's frame. */
    PrintStream open() {
        buffer = new Buffer();
        return new PrintStream(buffer, true, charset) {
            @Override
            public void println(Object line) {
                String text = String.valueOf((Object) String.valueOf(line)); // toString may return null
                if (text.matches("\t+\\.\\.\\. \\d+ more")) {
                    int frames = Integer.parseInt(text.replaceAll("\\D", "")) - 1;
                    if (frames > 0) {
                        println(text.replaceAll("\\d+", Integer.toString(frames)));
                    }
                } else if (!text.startsWith(OWN_FRAME)) {
                    println(text);
                }
            }
        };
    }

    /** Writes a line of the resident's own. */
    void say(String line) {
        if (buffer != null && !buffer.isEmpty()) {
            Resident.giveUp(); // how much of it would be lost depends on the version of Java
        }
        real.print(line.concat("\n"));
    }

    private final class Buffer extends BufferedOutputStream {
        Buffer() {
            super(real);
        }

        boolean isEmpty() {
            return count == 0;
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }
}
