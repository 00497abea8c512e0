package mp.game;

/** A player. */
public class MyPlayer implements Player {
    /** Sets up what the player remembers. A new one is made for each game. */
    public MyPlayer() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Calls console.move once a frame, and returns when that gives WIN or GAME_OVER. */
    @Override
    public void play(Console console) {
        throw new UnsupportedOperationException("not written yet");
    }
}
