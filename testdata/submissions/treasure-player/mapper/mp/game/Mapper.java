package mp.game;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;

/**
 * Searches depth first, and remembers the cells that it has been in. If it has been everywhere,
 * one of the walls was a player, so it begins again.
 */
public class Mapper implements Player {
    private static final int[] DOWN = {-1, 0, 1, 0};
    private static final int[] ACROSS = {0, 1, 0, -1};

    private final Set<List<Integer>> visited = new HashSet<>();
    private Console console;
    private boolean over;

    @Override
    public void play(Console console) {
        this.console = console;
        while (!over) {
            visited.clear();
            explore(0, 0);
        }
    }

    private void explore(int row, int col) {
        visited.add(List.of(row, col));
        for (int way = 0; way < 4 && !over; way++) {
            int nextRow = row + DOWN[way];
            int nextCol = col + ACROSS[way];
            if (!visited.contains(List.of(nextRow, nextCol)) && go(way)) {
                explore(nextRow, nextCol);
                goBack((way + 2) % 4);
            }
        }
    }

    /** The way back is open, so whoever stands in it is waited for. */
    private void goBack(int way) {
        boolean back = false;
        while (!over && !back) {
            back = go(way);
        }
    }

    private boolean go(int way) {
        State state = console.move(Dir.values()[way]);
        over = state == State.WIN || state == State.GAME_OVER;
        return state == State.GO;
    }

    @Override
    public Node getNode() {
        return new Circle(10, Color.DARKORANGE);
    }
}
