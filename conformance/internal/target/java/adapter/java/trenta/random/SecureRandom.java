package trenta.random;

/** Replaces the library's class, all of whose numbers come from nextBytes. */
public class SecureRandom extends java.security.SecureRandom {
    private static final long serialVersionUID = 1;

    /** Makes one that draws from the run's stream. */
    public SecureRandom() {}

    /** Likewise, since the library's only adds a seed to its own. */
    public SecureRandom(byte[] seed) {}

    @Override
    public void nextBytes(byte[] bytes) {
        Source.stream.nextBytes(bytes);
    }

    @Override
    public double nextGaussian() {
        return Source.stream.nextGaussian();
    }
}
