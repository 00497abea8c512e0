/** How Clyde moves. */
public class ClydeBehavior extends Behavior {
    @Override
    public int getNewX() {
        throw new UnsupportedOperationException("not written yet");
    }

    @Override
    public int getNewY() {
        throw new UnsupportedOperationException("not written yet");
    }
}
