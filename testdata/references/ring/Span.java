package queues;

/** The whole numbers from one to another. */
public class Span {
    private final int low;
    private final int high;

    public Span(int low, int high) {
        this.low = low;
        this.high = high;
    }

    public boolean holds(int n) {
        return low <= n && n <= high;
    }

    /** Returns the least span that holds this one and a number. */
    public Span with(int n) {
        return new Span(Math.min(low, n), Math.max(high, n));
    }

    @Override
    public String toString() {
        return low + ".." + high;
    }
}
