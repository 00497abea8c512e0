package mp.game;

import javafx.scene.Node;

/** A blind player of Find-Treasure. */
public interface Player {
    /** The directions, clockwise. */
    enum Dir { UP, RIGHT, DOWN, LEFT }

    /** What came of a move. GAME_OVER and WIN end the game. */
    enum State { GO, COLLISION, GAME_OVER, WIN }

    /** The player's only link with the game. */
    interface Console {
        /** Tries to go one cell that way, and waits for the frame to be played. */
        State move(Dir d);
    }

    /** Plays one game, on a thread of its own, and returns when the game has ended. */
    void play(Console c);

    /** Returns the player's picture, or null. */
    default Node getNode() {
        return null;
    }
}
