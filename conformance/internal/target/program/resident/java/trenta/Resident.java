package trenta;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.WrongMethodTypeException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.jar.JarFile;

/**
 * The resident for Java. Each run has new classes, new standard streams and a new thread. All else in the JVM
 * is shared, so {@link Uses} admits only programs that leave it alone.
 */
public final class Resident {
    /** Bounds the threads that have called exit, each of which stays for ever. */
    private static final int MAX_PARKED = 200;
    /** Of the fields before this one, only standard input matters to Java. */
    private static final int FIRST_ARGUMENT = 3;

    private static final BlockingQueue<Integer> STATUS = new LinkedBlockingQueue<>();
    private static volatile int parked;

    private Resident() {}

    /** Takes the main class or source file, and the jar. One of the two is empty. */
    public static void main(String[] args) {
        try {
            String path = System.getProperty("java.class.path");
            System.setProperty("java.class.path", path.substring(path.indexOf(':') + 1));
            Program program = new Program();
            serve(program, args[0].isEmpty() ? mainOf(args[1]) : args[0].endsWith(".java") ? program.compile(args[0]) : args[0]);
        } catch (Throwable e) {
            giveUp();
        }
    }

    /** Ends without a result, so that a new JVM makes the run. */
    static void giveUp() {
        Runtime.getRuntime().halt(1);
    }

    /** Stands for System.exit. It throws nothing, since no handler and no finally block may run. */
    public static void exit(int status) {
        parked++;
        STATUS.add(status & 0xff);
        while (true) {
            LockSupport.park();
        }
    }

    private static String mainOf(String jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            return file.getManifest().getMainAttributes().getValue("Main-Class").trim();
        }
    }

    private static void serve(Program program, String mainClass) throws Exception {
        InputStream requests = System.in;
        Output out = new Output(System.out, "stdout");
        Output err = new Output(System.err, "stderr");
        String mark = readLine(requests);
        say(mark, out, err);
        while (parked < MAX_PARKED) {
            List<byte[]> fields = new ArrayList<>();
            for (String length : readLine(requests).split(" ")) {
                fields.add(requests.readNBytes(Integer.parseInt(length)));
            }
            String[] args = new String[fields.size() - FIRST_ARGUMENT];
            for (int i = 0; i < args.length; i++) {
                args[i] = new String(fields.get(FIRST_ARGUMENT + i), System.getProperty("sun.jnu.encoding"));
            }
            say(mark, out, err);
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(fields.get(0))));
            System.setOut(out.open());
            System.setErr(err.open());
            new MainThread(program.newLoader().loadClass(mainClass), args).start();
            say(mark + STATUS.take(), out, err);
        }
    }

    private static void say(String line, Output out, Output err) {
        out.say(line);
        err.say(line);
    }

    private static String readLine(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int b = in.read(); b != '\n' && b >= 0; b = in.read()) {
            line.write(b);
        }
        return line.toString(StandardCharsets.US_ASCII);
    }

    /** Calls main through a handle, so that it adds just one frame to a stack trace. */
    static final class MainThread extends Thread {
        private final MethodHandle main;
        private final String[] args;

        MainThread(Class<?> mainClass, String[] args) throws ReflectiveOperationException {
            super("main");
            Method method = mainClass.getMethod("main", String[].class);
            method.setAccessible(true);
            this.main = MethodHandles.lookup().unreflect(method);
            this.args = args;
            setContextClassLoader(mainClass.getClassLoader());
            setUncaughtExceptionHandler((thread, error) -> giveUp());
        }

        @Override
        public void run() {
            int status = 0;
            try {
                main.invokeExact(args);
            } catch (WrongMethodTypeException e) {
                giveUp(); // main is not static, or returns a value
            } catch (Exception e) {
                System.err.print("Exception in thread \"main\" ");
                e.printStackTrace();
                status = 1;
            } catch (Throwable e) {
                giveUp(); // an error may come of the state of this JVM
            }
            STATUS.add(status);
        }
    }
}
