package trenta;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Stands in for standard output and error. It keeps the end of what one call prints. */
final class Capture extends OutputStream {
    private static final int KEPT = 512;

    private final Guard guard;
    private final byte[] ring = new byte[KEPT];
    volatile long count;
    long limit = Long.MAX_VALUE;

    Capture(Guard guard) {
        this.guard = guard;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        synchronized (this) {
            long before = count;
            for (int i = Math.max(0, length - KEPT); i < length; i++) {
                ring[(int) ((before + i) % KEPT)] = bytes[offset + i];
            }
            count = before + length;
        }
        if (count > limit) {
            guard.die("output", "it printed more than " + (limit >> 10) + " KiB in one call", new Throwable().getStackTrace());
        }
    }

    synchronized String take() {
        byte[] tail = new byte[(int) Math.min(count, KEPT)];
        long first = count - tail.length;
        for (int i = 0; i < tail.length; i++) {
            tail[i] = ring[(int) ((first + i) % KEPT)];
        }
        count = 0;
        return new String(tail, StandardCharsets.UTF_8);
    }
}
