package trenta;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.locks.LockSupport;

/** The threads that a submission has started. One that sleeps does no harm; one that keeps computing is a fault. */
final class Threads {
    /** The CPU time that a thread may use after a call has returned. */
    private static final long MAX_CPU_NANOS = 400_000_000;
    /** Well below the sandbox's limit. */
    private static final int MAX_SLEEPING = 200;
    private static final int MAX_DEPTH = 1024;
    private static final long POLL_NANOS = 100_000;
    /** Most threads are only about to sleep, and are not worth the start of the JVM's management classes. */
    private static final int PLAIN_POLLS = 100;
    /** A thread that stays in native code for so many polls, and uses no CPU time, is waiting for input. */
    private static final int IDLE_POLLS = 100;

    private final Thread worker;
    private final ThreadGroup group;
    private final Set<Thread> reading = new HashSet<>();

    Threads(Thread worker) {
        this.worker = worker;
        this.group = worker.getThreadGroup();
    }

    boolean any() {
        return group.activeCount() > 1;
    }

    boolean tooMany() {
        return group.activeCount() > MAX_SLEEPING;
    }

    /** Waits until each thread sleeps or ends, and returns one that does neither, or null. */
    Thread busy() {
        if (!any()) {
            return null;
        }
        Thread[] threads = new Thread[group.activeCount() + 8];
        for (int i = group.enumerate(threads) - 1; i >= 0; i--) {
            Thread thread = threads[i];
            boolean exempt = thread == worker || thread instanceof ForkJoinWorkerThread || reading.contains(thread);
            if (!exempt && !comesToRest(thread)) {
                return thread;
            }
        }
        return null;
    }

    /**
     * Returns the innermost frames of a thread's stack. Thread.getStackTrace would take kilobytes
     * for each frame of an endless recursion, and pass the limit on memory before the stack overflows.
     */
    static StackTraceElement[] stack(Thread thread) {
        ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(id(thread), MAX_DEPTH);
        return info == null ? new StackTraceElement[0] : info.getStackTrace();
    }

    @SuppressWarnings("deprecation") // its successor is not in Java 11
    private static long id(Thread thread) {
        return thread.getId();
    }

    private static boolean running(Thread thread) {
        return thread.getState() == Thread.State.RUNNABLE;
    }

    private boolean comesToRest(Thread thread) {
        for (int i = 0; i < PLAIN_POLLS && running(thread); i++) {
            LockSupport.parkNanos(POLL_NANOS);
        }
        if (!running(thread)) {
            return true;
        }
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long id = id(thread);
        long first = clock.getThreadCpuTime(id);
        long last = first;
        for (int idle = 0; running(thread) && last - first < MAX_CPU_NANOS; ) {
            LockSupport.parkNanos(10 * POLL_NANOS);
            long now = clock.getThreadCpuTime(id);
            ThreadInfo info = clock.getThreadInfo(id);
            idle = now == last && info != null && info.isInNative() ? idle + 1 : 0;
            last = now;
            if (idle == IDLE_POLLS) {
                reading.add(thread);
                return true;
            }
        }
        return last - first < MAX_CPU_NANOS;
    }
}
