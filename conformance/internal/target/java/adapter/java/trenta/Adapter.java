package trenta;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import trenta.random.Source;

/**
 * Answers trenta's requests by calling a submission's classes. It holds no rules and is
 * sent no expected value.
 *
 * <p>These requests get no reply: {@code open TOKEN DIR DATA LIMIT PATH...} gives what marks our
 * lines, the class folder, the files that the working folder starts with, the bytes that a call may
 * print, and further class path entries;
 * {@code restore FIELD...} names the static fields that are restored between runs;
 * {@code define NAME PARAM TOKENS...} makes NAME a request that evaluates an expression;
 * {@code trusted REFERENCE SUPPORT} lists the classes of the instructor's own code;
 * {@code methods} and {@code standins} are for {@link StandIns}; {@code reset SEED [fresh]} begins a run.
 * {@code eval TOKENS...} replies with a value and its kind, {@code invoke METHOD ARGUMENTS} with a
 * stand-in's answer, and a defined request with plain text. {@code !begin} and {@code !take} are for {@link LineCounter}.
 *
 * <p>The code uses no lambdas, since the first one adds tens of milliseconds to the start.
 */
public final class Adapter implements Runnable {
    /** Enough for a recursion over every cell of the largest graded board. */
    private static final long STACK = 8L << 20;
    /** All that matters of an eval request, once its code has been parsed. */
    private static final String[] EVAL = {"eval"};

    private final Channel channel;
    private final Guard guard;
    private final Scope scope;
    private final StandIns standIns;
    private final Map<String, Definition> definitions = new HashMap<>();

    private static final class Definition {
        Scope.Slot parameter;
        Node body;
    }

    private Adapter(Channel channel) {
        this.channel = channel;
        this.scope = new Scope(channel);
        this.guard = new Guard(channel, scope);
        this.standIns = new StandIns(scope);
    }

    /** Serves until the end of the input. */
    public static void main(String[] args) throws InterruptedException {
        Adapter adapter = new Adapter(new Channel());
        Thread worker = new Thread(new ThreadGroup("submission"), adapter, "main", STACK);
        adapter.guard.install(worker);
        worker.start();
        adapter.guard.watch();
    }

    @Override
    public void run() {
        try {
            for (String line = channel.read(); line != null; line = channel.read()) {
                if (line.startsWith("eval\t")) {
                    answer(EVAL, scope.classes.statements.parse(line, scope));
                } else {
                    serve(Channel.split(line));
                }
            }
        } catch (IOException | RuntimeException | Error e) {
            guard.die("kit", e.toString(), e.getStackTrace());
        }
        guard.finish();
    }

    private void serve(String[] request) throws IOException {
        switch (request[0]) {
            case "reset":
                reset(request[1], request.length > 2);
                break;
            case "open":
                channel.setToken(request[1]);
                guard.limitOutput(Long.parseLong(request[4]));
                scope.open(new File(request[2]), new File(request[3]), Arrays.copyOfRange(request, 5, request.length));
                break;
            case "restore":
                scope.restore(Arrays.copyOfRange(request, 1, request.length));
                break;
            case "trusted":
                scope.helpers = new Helpers(Values.words(request[1]), Values.words(request[2]));
                break;
            case "methods":
                standIns.describe(request);
                break;
            case "standins":
                if (!standIns.replace(Arrays.asList(request).subList(1, request.length))) {
                    scope.reload();
                }
                break;
            case "!begin":
                LineCounter.begin();
                channel.ok("");
                break;
            case "!take":
                channel.ok(LineCounter.take(Integer.parseInt(request[1])));
                break;
            case "invoke":
                answer(request, null);
                break;
            case "define":
                Definition made = new Definition();
                made.parameter = scope.slot(request[2]);
                made.body = Node.parse(request, new int[] {3}, scope);
                definitions.put(request[1], made);
                break;
            default:
                Definition definition = definitions.get(request[0]);
                if (definition == null) {
                    channel.fault("missing", "assignment.toml gives no way to " + request[0], request[0], "");
                } else {
                    definition.parameter.value = request.length > 1 ? request[1] : "";
                    answer(request, definition.body);
                }
        }
    }

    private void reset(String seed, boolean fresh) {
        if (guard.threads.tooMany()) {
            guard.die("restart", "it left too many threads", new StackTraceElement[0]);
        }
        guard.begin();
        try {
            scope.reset(fresh, guard.threads);
        } catch (IOException e) {
            guard.die("restart", "it left files that cannot be removed", new StackTraceElement[0]);
        }
        standIns.beginRun();
        Source.seed(seed);
        guard.end();
    }

    /** Runs a request, whose code is null if it is an invoke. */
    private String textOf(String[] request, Node code) throws Throwable {
        if (code == null) {
            return standIns.invoke(request[1], request[2]);
        }
        Object value = code.evaluate(scope);
        if (request != EVAL) {
            return Values.plain(value);
        }
        // An object of the submission's own stays one, though it be Iterable, unless that is all that was promised.
        boolean iterate = value != null && !code.assigns() && (!scope.classes.defined(value) || value == scope.libraryTypedResult);
        return Values.describe(value, iterate);
    }

    private void answer(String[] request, Node code) {
        String text = null;
        Throwable thrown = null;
        guard.begin();
        standIns.listen(true);
        try {
            text = textOf(request, code);
        } catch (Throwable t) {
            thrown = t;
        }
        standIns.listen(false);
        if (thrown == null) {
            guard.checkThreads();
            guard.end();
            channel.ok(text);
        } else {
            guard.report(thrown);
        }
    }
}
