package trenta;

/** Counts for the probes that trenta adds to a copy of a submission's classes. Grading never runs that copy. */
public final class LineCounter {
    /** A request that passes more probes than this is ended, so that its lines can be read. */
    private static final int MAX_HITS = 5_000_000;
    private static final int[] COUNTS = new int[Short.MAX_VALUE + 8];
    private static int hits;

    private LineCounter() {}

    /** Counts one for a probe. */
    public static void hit(int probe) {
        COUNTS[probe]++;
        hits++;
        if (hits > MAX_HITS) {
            hits = MAX_HITS + 1;
            throw new Error("too many lines to trace");
        }
    }

    /** Moves one from a probe to the next. */
    public static void fall(int probe) {
        COUNTS[probe]--;
        COUNTS[probe + 1]++;
    }

    /** Begins a run. */
    static void begin() {
        hits = 0;
    }

    /**
     * Returns which probes have counted since the last call, six to a character from '0' on, with the lowest bit first.
     * A "!" before them says that the request was ended, as the rest of its run will be.
     */
    static String take(int probes) {
        StringBuilder text = new StringBuilder(probes / 6 + 2);
        if (hits > MAX_HITS) {
            text.append('!');
        } else {
            hits = 0;
        }
        for (int first = 0; first < probes; first += 6) {
            int bits = 0;
            for (int i = 0; i < 6; i++) {
                bits |= COUNTS[first + i] > 0 ? 1 << i : 0;
                COUNTS[first + i] = 0;
            }
            text.append((char) ('0' + bits));
        }
        return text.toString();
    }
}
