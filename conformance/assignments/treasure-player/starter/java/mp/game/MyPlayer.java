package mp.game;

/** A player. It needs a constructor without arguments, as it has now. */
public class MyPlayer implements Player {
    /** Calls console.move once a frame, and returns when that gives WIN or GAME_OVER. */
    @Override
    public void play(Console console) {
        throw new UnsupportedOperationException("not written yet");
    }
}
