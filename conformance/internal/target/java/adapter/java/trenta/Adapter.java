package trenta;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Answers trenta's requests by calling a submission's classes. It holds no rules and is
 * sent no expected value.
 *
 * <p>These requests get no reply: {@code open TOKEN DIR DATA LIMIT PATH...} gives what marks our
 * lines, the class folder, the files that the working folder starts with, the bytes that a call may
 * print, and further class path entries;
 * {@code restore FIELD...} names the static fields that are restored between runs;
 * {@code define NAME PARAM TOKENS...} makes NAME a request that evaluates an expression;
 * {@code reset [fresh]} begins a run. {@code eval TOKENS...} replies with a value and its kind,
 * a defined request with plain text.
 *
 * <p>The code uses no lambdas, since the first one adds tens of milliseconds to the start.
 */
public final class Adapter implements Runnable {
    /** Enough for a recursion over every cell of the largest graded board. */
    private static final long STACK = 8L << 20;

    private final Channel channel;
    private final Guard guard;
    private final Scope scope = new Scope();
    private final Map<String, Definition> definitions = new HashMap<>();

    private static final class Definition {
        Scope.Slot parameter;
        Node body;
    }

    private Adapter(Channel channel) {
        this.channel = channel;
        this.guard = new Guard(channel, scope);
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
            for (String[] request = channel.read(); request != null; request = channel.read()) {
                serve(request);
            }
        } catch (IOException | RuntimeException | Error e) {
            guard.die("kit", e.toString(), e.getStackTrace());
        }
        guard.finish();
    }

    private void serve(String[] request) throws IOException {
        switch (request[0]) {
            case "reset":
                if (guard.threads.tooMany()) {
                    guard.die("restart", "it left too many threads", new StackTraceElement[0]);
                }
                guard.begin();
                scope.reset(request.length > 1, guard.threads);
                guard.end();
                break;
            case "open":
                channel.token = request[1];
                guard.limitOutput(Long.parseLong(request[4]));
                scope.open(new File(request[2]), new File(request[3]), Arrays.copyOfRange(request, 5, request.length));
                break;
            case "restore":
                scope.restore(Arrays.copyOfRange(request, 1, request.length));
                break;
            case "define":
                Definition made = new Definition();
                made.parameter = scope.slot(request[2]);
                made.body = Node.parse(request, new int[] {3}, scope);
                definitions.put(request[1], made);
                break;
            case "eval":
                answer(Node.parse(request, new int[] {1}, scope), true);
                break;
            default:
                Definition definition = definitions.get(request[0]);
                if (definition == null) {
                    channel.fault("missing", "assignment.toml gives no way to " + request[0], request[0], "");
                } else {
                    definition.parameter.value = request.length > 1 ? request[1] : "";
                    answer(definition.body, false);
                }
        }
    }

    private void answer(Node node, boolean withKind) {
        String text = null;
        Throwable thrown = null;
        guard.begin();
        try {
            Object value = node.evaluate(scope);
            text = withKind ? Values.describe(value) : Values.plain(value);
        } catch (Throwable t) {
            thrown = t;
        }
        if (thrown == null) {
            guard.checkThreads();
            guard.end();
            channel.ok(text);
        } else {
            guard.report(thrown);
        }
    }
}
