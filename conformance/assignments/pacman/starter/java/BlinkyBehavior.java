/** How Blinky moves. */
public class BlinkyBehavior extends Behavior {
    @Override
    public int getNewX() {
        throw new UnsupportedOperationException("not written yet");
    }

    @Override
    public int getNewY() {
        throw new UnsupportedOperationException("not written yet");
    }
}
