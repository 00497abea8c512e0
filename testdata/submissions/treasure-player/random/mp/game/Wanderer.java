package mp.game;

import java.util.Random;

/** Leaves every move to chance. */
public class Wanderer implements Player {
    @Override
    public void play(Console console) {
        Random dice = new Random();
        State state;
        do {
            state = console.move(Dir.values()[dice.nextInt(4)]);
        } while (state == State.GO || state == State.COLLISION);
    }
}
