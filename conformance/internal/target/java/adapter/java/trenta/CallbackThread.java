package trenta;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Code that runs on a thread of its own and calls back through a proxy. Each such call blocks
 * until trenta answers it, and calls from several threads are answered one by one.
 */
final class CallbackThread extends ThreadGroup implements Runnable, InvocationHandler {
    private static final long STACK = 8L << 20;
    /** The calls that it may still make once they all get the same answer. Unwinding a deep search takes far fewer. */
    private static final int MAX_LAST_CALLS = 100_000;
    private static final int POLL_MILLIS = 10;
    private static final int LEAVING_MILLIS = 200;
    /** Threads that sleep for ever do no harm, until they are so many. */
    private static final int MAX_SLEEPERS = 32;

    /** A call of the proxy. */
    private static final class Question {
        Object argument;
        Class<?> type;
        Object answer;
        boolean answered;
    }

    /** Unwinds a thread that nobody listens to any more. */
    private static final class Dismissed extends Error {
        private static final long serialVersionUID = 1;

        Dismissed() {
            super("the game is over", null, false, false);
        }
    }

    final Thread thread = new Thread(this, this, "callback", STACK);

    private final Node[] body;
    private final Scope scope;
    /** Guards all below. A thread group's own monitor belongs to the JDK. */
    private final Object lock = new Object();
    private final Deque<Question> calls = new ArrayDeque<>();
    private boolean proxied;
    private boolean returned;
    private boolean dismissed;
    private Throwable thrown;
    /** The answer to every call from now on, or null. */
    private String last;
    private int lastCalls;

    private CallbackThread(Node[] body, Scope scope) {
        super(Thread.currentThread().getThreadGroup().getParent(), "callback");
        this.body = body;
        this.scope = scope;
    }

    /** Evaluates one of the functions that deal with callback threads. */
    static Object apply(Node node, Scope scope) throws Throwable {
        CallbackThread callback = scope.callback;
        switch (node.name) {
            case "instance":
                return instance(scope.classes.loadClass(node.parts[0].text(scope)));
            case "attempt":
                try {
                    return node.parts[0].evaluate(scope);
                } catch (Exception | LinkageError | AssertionError | StackOverflowError e) {
                    return null;
                }
            case "spawn":
                callback = new CallbackThread(node.parts, scope);
                scope.callback = callback;
                callback.thread.setDaemon(true);
                callback.thread.setContextClassLoader(scope.classes);
                callback.thread.start();
                return callback.next();
            case "dismiss":
                scope.callback = null;
                return callback == null || callback.dismiss();
            default:
                if (callback == null) {
                    throw Refusal.unusable(node.name + " needs a spawn before it");
                }
                String text = node.parts[0].text(scope);
                return node.name.equals("proxy") ? callback.proxy(text) : node.name.equals("resume") ? callback.resume(text) : callback.release(text);
        }
    }

    private static Object instance(Class<?> c) throws Throwable {
        try {
            Constructor<?> constructor = c.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (NoSuchMethodException e) {
            throw Refusal.missing(c.getSimpleName(), c.getSimpleName() + " has no constructor without arguments");
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private Object proxy(String name) throws ClassNotFoundException {
        synchronized (lock) {
            proxied = true;
        }
        return Proxy.newProxyInstance(scope.classes, new Class<?>[] {scope.classes.loadClass(name)}, this);
    }

    @Override
    public void run() {
        Throwable caught = null;
        try {
            for (Node statement : body) {
                statement.evaluate(scope);
            }
        } catch (Throwable t) {
            caught = t;
        }
        synchronized (lock) {
            thrown = caught;
            returned = true;
            lock.notifyAll();
        }
    }

    @Override
    public void uncaughtException(Thread t, Throwable e) {
        if (!(e instanceof Dismissed)) {
            super.uncaughtException(t, e);
        }
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] args) {
        if (method.getDeclaringClass() == Object.class) {
            return args != null ? (Object) (proxy == args[0]) : method.getName().equals("hashCode") ? (Object) 1 : "proxy";
        }
        Question call = new Question();
        call.argument = args == null ? method.getName() : args[0];
        call.type = method.getReturnType();
        boolean interrupted = false;
        synchronized (lock) {
            if (last != null && !dismissed && lastCalls < MAX_LAST_CALLS) {
                lastCalls++;
                return convert(last, call.type);
            }
            if (!dismissed) {
                calls.add(call);
                lock.notifyAll();
            }
            // A thread that swallows its dismissal again and again is put to sleep instead.
            while (!call.answered && (!dismissed || lastCalls > MAX_SLEEPERS)) {
                try {
                    lock.wait();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
            if (!call.answered) {
                lastCalls++;
            }
        }
        if (!call.answered) {
            throw new Dismissed();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return call.answer;
    }

    private static Object convert(String text, Class<?> type) {
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            if (((Enum<?>) constant).name().equals(text)) {
                return constant;
            }
        }
        return text;
    }

    /** Returns the argument of the next call, or an empty string if none can come. */
    private Object next() throws Throwable {
        synchronized (lock) {
            while (calls.isEmpty() && thrown == null && (!returned || proxied && helpers())) {
                lock.wait(returned ? POLL_MILLIS : 0);
            }
            if (calls.isEmpty() && thrown != null) {
                throw thrown;
            }
            return calls.isEmpty() ? "" : calls.peek().argument;
        }
    }

    /** Reports whether threads that the callback thread started are alive. */
    private boolean helpers() {
        for (Thread other : threads()) {
            if (other != null && other != thread) {
                return true;
            }
        }
        return false;
    }

    private Thread[] threads() {
        Thread[] threads = new Thread[activeCount() + 8];
        enumerate(threads);
        return threads;
    }

    private void answer(String text) {
        Question call = calls.remove();
        call.answer = convert(text, call.type);
        call.answered = true;
        lock.notifyAll();
    }

    private Object resume(String text) throws Throwable {
        synchronized (lock) {
            if (!calls.isEmpty()) {
                answer(text);
            }
            return next();
        }
    }

    /** Answers every call at once from now on. Returns an empty string when the callback thread ends, or the argument of one call too many. */
    private Object release(String text) throws Throwable {
        synchronized (lock) {
            last = text;
            while (!calls.isEmpty()) {
                answer(text);
            }
            while (!returned && calls.isEmpty()) {
                lock.wait();
            }
            if (thrown != null) {
                throw thrown;
            }
            return returned ? "" : calls.peek().argument;
        }
    }

    /** Ends this thread and those that it started, and reports whether the JVM is fit for another. */
    private boolean dismiss() throws InterruptedException {
        synchronized (lock) {
            dismissed = true;
            lastCalls = 0;
            lock.notifyAll();
        }
        interrupt();
        for (int waited = 0; waited < LEAVING_MILLIS; waited++) {
            thread.join(1);
            boolean asleep = true;
            for (Thread other : threads()) {
                asleep &= other == null || other.getState() == Thread.State.WAITING && waited > 2;
            }
            if (asleep) {
                return getParent().activeCount() < MAX_SLEEPERS;
            } else if (!thread.isAlive()) {
                Thread.sleep(1);
            }
        }
        return false;
    }
}
