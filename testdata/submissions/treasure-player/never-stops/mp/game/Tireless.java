package mp.game;

import java.awt.Point;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** Keeps a map, in static fields, but never asks whether the game has ended. */
public class Tireless implements Player {
    /** For each cell that it has been in, the number of ways that it has tried there. */
    private static final Map<Point, Integer> TRIED = new HashMap<>();
    private static final Deque<Integer> WAY_BACK = new ArrayDeque<>();
    private static Point here = new Point();

    @Override
    public void play(Console console) {
        while (true) {
            int way = TRIED.merge(here, 1, Integer::sum) - 1;
            if (way < 4) {
                if (!TRIED.containsKey(next(way)) && go(console, way)) {
                    WAY_BACK.push((way + 2) % 4);
                }
            } else if (WAY_BACK.isEmpty()) {
                TRIED.clear();
            } else if (go(console, WAY_BACK.peek())) {
                WAY_BACK.pop();
            }
        }
    }

    private static Point next(int way) {
        return new Point(here.x + (way % 2) * (2 - way), here.y + (1 - way % 2) * (way - 1));
    }

    private static boolean go(Console console, int way) {
        if (console.move(Dir.values()[way]) != State.GO) {
            return false;
        }
        here = next(way);
        return true;
    }
}
