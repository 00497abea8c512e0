package trenta.random;

/** Replaces the library's class. Until it is given a seed it draws from the run's stream, even if it outlives the run. */
public class Random extends java.util.Random {
    private static final long serialVersionUID = 1;

    /** It has no initialiser, since the superclass's constructor sets it. */
    private volatile boolean seeded;

    /** Makes one that draws from the run's stream. */
    public Random() {
        super(Source.CLOCK);
    }

    /** Makes one that gives what the library's does. */
    public Random(long seed) {
        super(seed);
    }

    @Override
    public synchronized void setSeed(long seed) {
        super.setSeed(seed);
        seeded = seed != Source.CLOCK;
    }

    @Override
    protected int next(int bits) {
        return seeded ? super.next(bits) : Source.stream.nextInt() >>> (Integer.SIZE - bits);
    }

    /** The library's keeps every second number for its next call. */
    @Override
    public synchronized double nextGaussian() {
        return seeded ? super.nextGaussian() : Source.stream.nextGaussian();
    }
}
