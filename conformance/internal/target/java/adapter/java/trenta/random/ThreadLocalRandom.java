package trenta.random;

/** Replaces the library's class, which cannot be seeded or extended. It adds the methods that Random lacks in Java 11. */
public final class ThreadLocalRandom extends Random {
    private static final long serialVersionUID = 1;
    private static final ThreadLocalRandom INSTANCE = new ThreadLocalRandom();

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() {
        return INSTANCE;
    }

    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        require(origin < bound);
        return origin + Long.remainderUnsigned(nextLong(), bound - origin);
    }

    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        require(origin < bound);
        return Math.min(origin + nextDouble() * (bound - origin), Math.nextDown(bound));
    }

    private static void require(boolean ordered) {
        if (!ordered) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
    }
}
