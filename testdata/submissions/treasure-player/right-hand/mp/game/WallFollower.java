package mp.game;

import javafx.scene.Node;
import javafx.scene.image.ImageView;

/** Keeps its right hand on the wall. In a maze with cycles it may go round one for ever. Its picture is not handed in. */
public class WallFollower implements Player {
    private final Node picture = new ImageView(getClass().getResource("follower.png").toString());

    @Override
    public void play(Console console) {
        Dir[] clockwise = Dir.values();
        int heading = 0;
        for (State state = State.GO; state == State.GO || state == State.COLLISION; ) {
            heading = (heading + (state == State.GO ? 1 : 3)) % clockwise.length;
            state = console.move(clockwise[heading]);
        }
    }

    @Override
    public Node getNode() {
        return picture;
    }
}
