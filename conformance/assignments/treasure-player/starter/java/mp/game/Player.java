package mp.game;

/** What a player implements. The grader uses its own copy, which also has getNode, for JavaFX. */
public interface Player {
    enum Dir { UP, RIGHT, DOWN, LEFT }

    enum State { GO, COLLISION, GAME_OVER, WIN }

    interface Console {
        /** Tries to go one cell, and waits for the frame to be played. */
        State move(Dir d);
    }

    /** Plays one game. */
    void play(Console c);
}
