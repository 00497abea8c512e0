package trenta.compiler;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipFile;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles one submission after another, from standard input to standard output. Its arguments are the class path.
 *
 * <p>A number is four bytes, big-endian. Text (UTF-8) and bytes follow their length, and a list follows its length too.
 * The server first writes a zero. Then a request is: whether modules beyond java.base are needed, and a list of files
 * (path, package, names of its classes, whether to start from it, text). The reply is: a status, the compiler's
 * message, a list of the files that were read (index), and a list of classes (name, index of its file, bytes).
 *
 * <p>Each request gets a new compiler context. A reused one keeps the symbols of packages, and would let one
 * submission's classes satisfy another's imports.
 */
public final class Server implements Runnable {
    private static final int OK = 0;
    private static final int ERRORS = 1;
    private static final int STACK = 2;
    private static final int HEAP = 3;
    private static final int CRASH = 4;
    private static final long STACK_BYTES = 16L << 20;
    private static final List<String> OPTIONS = List.of("-proc:none", "-implicit:class", "-Xprefer:source",
            "-g:source,lines", "-nowarn", "-Xlint:none", "-Xmaxerrs", "20", "-XDstringConcat=inline");

    private final DataInputStream in =
            new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in), 1 << 16));
    private final DataOutputStream out =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16));
    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final Library library;

    private Server(String[] classPath) throws IOException {
        List<File> entries = new ArrayList<>();
        for (String entry : classPath) {
            entries.add(new File(entry));
        }
        StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        files.setLocation(StandardLocation.CLASS_PATH, entries);
        library = new Library(files, new ZipFile(System.getProperty("java.class.path")));
    }

    public static void main(String[] args) throws IOException {
        System.setOut(System.err);
        new Thread(null, new Server(args), "compiler", STACK_BYTES).start();
    }

    @Override
    public void run() {
        try {
            out.writeInt(0);
            out.flush();
            while (true) {
                serve();
            }
        } catch (EOFException e) {
            return;
        } catch (IOException e) {
            e.printStackTrace();
        }
    }

    private void serve() throws IOException {
        library.showAllModules(in.readInt() != 0);
        List<Source> sources = new ArrayList<>();
        for (int i = 0, n = in.readInt(); i < n; i++) {
            sources.add(new Source(i, readText(), readText(), readText(), in.readInt() != 0, readText()));
        }
        Submission submission = new Submission(library, sources);
        StringWriter message = new StringWriter();
        int status = compile(submission, message);
        out.writeInt(status);
        writeText(message.toString());
        List<Source> read = new ArrayList<>();
        for (Source source : sources) {
            if (source.wasRead()) {
                read.add(source);
            }
        }
        out.writeInt(read.size());
        for (Source source : read) {
            out.writeInt(source.index);
        }
        List<Submission.Output> classes = status == OK ? submission.outputs : List.of();
        out.writeInt(classes.size());
        for (Submission.Output c : classes) {
            writeText(c.name);
            out.writeInt(c.from.index);
            out.writeInt(c.bytes.size());
            c.bytes.writeTo(out);
        }
        out.flush();
    }

    private int compile(Submission submission, StringWriter message) {
        String trouble;
        try {
            if (javac.getTask(message, submission, null, OPTIONS, null, submission.roots).call()) {
                return OK;
            }
            // The compiler catches its own failures, and prints their stack traces.
            trouble = message.toString();
            if (!trouble.contains("\n\tat jdk.compiler/")) {
                return ERRORS;
            }
        } catch (RuntimeException | Error e) {
            trouble = "\n" + e + "\n" + e.getCause();
            message.write(trouble);
        }
        if (trouble.contains("\njava.lang.StackOverflowError")) {
            return STACK;
        }
        return trouble.contains("\njava.lang.OutOfMemoryError") ? HEAP : CRASH;
    }

    private String readText() throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private void writeText(String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }
}
