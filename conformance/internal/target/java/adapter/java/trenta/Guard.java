package trenta;

/** Tells trenta how a call went wrong: an exception, an exit, a flood, a stray thread or a hang. */
final class Guard extends Thread {
    private static final int POLL_MILLIS = 40;
    private static final int MAX_FRAMES = 6;
    private static final int MAX_MESSAGE = 500;
    /** Starts the message of the error that stands in for a method which does not compile, as it does in Eclipse. */
    private static final String NOT_COMPILED = "Unresolved compilation problem";

    private final Channel channel;
    private final Scope scope;
    private final Capture capture = new Capture(this);
    private Thread worker;
    Threads threads;
    /** Counts the beginnings and ends of calls, so it is odd during one. */
    private volatile int beat;
    /** Given up when the heap is full, to make room for saying so. */
    private byte[] reserve = new byte[1 << 18];

    Guard(Channel channel, Scope scope) {
        super("guard");
        this.channel = channel;
        this.scope = scope;
    }

    void install(Thread worker) {
        this.worker = worker;
        threads = new Threads(worker);
        scope.console = new Console(capture);
        scope.console.install();
        Runtime.getRuntime().addShutdownHook(this);
    }

    void limitOutput(long bytes) {
        capture.limit = bytes;
    }

    void begin() {
        beat |= 1;
    }

    void end() {
        beat++;
        Thread.interrupted();
        tellOutput();
    }

    private void tellOutput() {
        if (capture.count > 0) {
            channel.note("printed", capture.take());
        }
    }

    /** The shutdown hook. It runs only if the submission exits, since the adapter halts. */
    @Override
    public void run() {
        die("exit", "it called System.exit", stack());
    }

    /** Returns the stack of the thread that runs the submission. */
    private StackTraceElement[] stack() {
        CallbackThread callback = scope.callback;
        return Threads.stack(callback != null ? callback.thread : worker);
    }

    void finish() {
        channel.flush();
        Runtime.getRuntime().halt(0);
    }

    /** Reports a fault after which this JVM cannot be trusted, and ends it. */
    void die(String kind, String message, StackTraceElement[] stack) {
        reserve = null;
        tellOutput();
        channel.fault(kind, message, "", where(stack, 0));
        finish();
    }

    void report(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError && reserve != null) {
            reserve = null;
            die("crash", "it filled the heap: java.lang.OutOfMemoryError", thrown.getStackTrace());
        } else if (thrown instanceof StackOverflowError) {
            die("crash", "it overflowed the stack: the recursion is too deep, or does not end", thrown.getStackTrace());
        } else if (thrown instanceof Refusal) {
            end();
            Refusal refusal = (Refusal) thrown;
            channel.fault(refusal.kind, refusal.getMessage(), refusal.member, "");
            return;
        }
        Throwable cause = scope.classes.initializers.causeOf(thrown);
        Throwable shown = cause != null ? cause : thrown;
        String message = describe(shown) + (cause != null ? ", in a static initialiser" : "");
        String where = where(shown.getStackTrace(), 0);
        checkThreads();
        end();
        if (shown.getClass() == Error.class && String.valueOf(shown.getMessage()).startsWith(NOT_COMPILED)) {
            String method = shown.getStackTrace().length > 0 ? shown.getStackTrace()[0].getMethodName() : "";
            channel.fault("missing", shown.getMessage(), method, where);
        } else {
            Class<?> kind = cause != null ? ExceptionInInitializerError.class : thrown.getClass();
            channel.fault("exception", message, Values.lineage(kind, "\n"), where);
        }
    }

    private static String describe(Throwable thrown) {
        try {
            String text = thrown.toString();
            return text.substring(0, Math.min(text.length(), MAX_MESSAGE));
        } catch (RuntimeException e) {
            return thrown.getClass().getName();
        }
    }

    /** Ends the JVM if the call has left a thread that keeps computing. */
    void checkThreads() {
        Thread busy = threads.busy();
        if (busy != null) {
            die("crash", "it left a thread running", Threads.stack(busy));
        }
    }

    /**
     * Runs on the main thread. It sends the replies that wait, so that trenta knows which call is
     * running, and says where the submission is when one takes long. trenta keeps the time.
     */
    void watch() throws InterruptedException {
        for (int seen = 0, polls = 0; worker.isAlive(); Thread.sleep(POLL_MILLIS)) {
            int now = beat;
            polls = now == seen && now % 2 == 1 ? polls + 1 : 0;
            seen = now;
            try {
                if (polls > 0 && Integer.bitCount(polls) == 1) {
                    String where = polls == 1 ? "" : loop();
                    synchronized (channel) {
                        if (beat == now) {
                            channel.note("stuck", where);
                        }
                    }
                }
                channel.flush();
            } catch (OutOfMemoryError | LinkageError e) {
                continue; // the heap is full; the worker meets that too, and reports it
            }
        }
        finish();
    }

    /** Returns the frames that several samples of the stack share, which end in the method that loops. */
    private String loop() {
        StackTraceElement[] best = stack();
        int shared = best.length;
        for (int sample = 0; sample < 24; sample++) {
            Thread.yield();
            StackTraceElement[] other = stack();
            int same = 0;
            while (same < Math.min(shared, other.length) && best[best.length - 1 - same].equals(other[other.length - 1 - same])) {
                same++;
            }
            if (same < Math.min(shared, other.length)) {
                shared = same + 1;
                if (other[other.length - shared].getLineNumber() < best[best.length - shared].getLineNumber()) {
                    best = other;
                }
            }
        }
        return where(best, best.length - shared);
    }

    /** Lists the submission's own frames as "Class.method (binary.Name:line)". */
    private String where(StackTraceElement[] stack, int skip) {
        StringBuilder frames = new StringBuilder();
        for (int i = skip, told = 0; i < stack.length && told < MAX_FRAMES; i++) {
            String name = stack[i].getClassName();
            if (scope.classes != null && scope.classes.owns(name) && (i == skip || !stack[i].equals(stack[i - 1]))) {
                frames.append(told++ > 0 ? "\n" : "").append(name.substring(name.lastIndexOf('.') + 1)).append('.')
                        .append(stack[i].getMethodName()).append(" (").append(name).append(':').append(stack[i].getLineNumber()).append(')');
            }
        }
        return frames.toString();
    }
}
