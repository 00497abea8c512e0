public class ClydeBehavior extends Behavior {
    public int getNewX() {
        return 0;
    }

    public int getNewY() {
        return 0;
    }
}
