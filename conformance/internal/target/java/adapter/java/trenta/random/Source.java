package trenta.random;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.UUID;

/**
 * The one stream from which a submission draws every number that it has not seeded itself. Each run starts it anew.
 * trenta points a submission's classes at this package in place of the library's sources of chance.
 */
public final class Source {
    /** The seed that stands for a reading of the clock, and so for no seed. */
    static final long CLOCK = 0x7c10c4_7c10c4_7cL;

    /** The streams that static initialisers have put aside. */
    private static final Deque<java.util.Random> WAITING = new ArrayDeque<>();
    static volatile java.util.Random stream = new java.util.Random(0);

    private Source() {}

    /** Begins a run. */
    public static synchronized void seed(String text) {
        WAITING.clear();
        stream = streamOf(text);
    }

    /** Gives a static initialiser a stream of its own, so that the run which happens to load a class draws what any other would. */
    public static synchronized void enter(Class<?> initializing) {
        WAITING.push(stream);
        stream = streamOf(initializing.getSimpleName());
    }

    /** Ends a static initialiser. */
    public static synchronized void leave() {
        if (!WAITING.isEmpty()) {
            stream = WAITING.pop();
        }
    }

    /** Hashes the text, since seeds that are close give first numbers that are close. */
    private static java.util.Random streamOf(String text) {
        long hash = 0;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash + text.charAt(i)) * 0x9e3779b97f4a7c15L;
            hash ^= hash >>> 32;
        }
        return new java.util.Random(hash);
    }

    /** Replaces a reading of the clock that is only used as a seed. */
    public static long clock() {
        return CLOCK;
    }

    /** Seeds a SplittableRandom. */
    public static long nextSeed() {
        return stream.nextLong();
    }

    /** Replaces Math.random. */
    public static double random() {
        return stream.nextDouble();
    }

    /** Replaces Collections.shuffle. */
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, stream);
    }

    /** Replaces UUID.randomUUID. The bits that are set give its version and its variant. */
    public static UUID randomUUID() {
        return new UUID(stream.nextLong() & ~0xf000L | 0x4000L, stream.nextLong() >>> 2 | Long.MIN_VALUE);
    }

    /** Replaces RandomGenerator.getDefault. */
    public static Random getDefault() {
        return new Random();
    }
}
