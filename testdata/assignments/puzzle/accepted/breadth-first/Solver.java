import java.util.*;

public class Solver {
    public static String solve(int[][] tiles) {
        Deque<Puzzle> queue = new ArrayDeque<>(List.of(new Puzzle(tiles)));
        Map<Puzzle, String> paths = new HashMap<>(Map.of(queue.peek(), ""));
        while (queue.peek().distance() > 0) {
            Puzzle puzzle = queue.poll();
            puzzle.moves().forEach((next, move) -> {
                if (paths.putIfAbsent(next, paths.get(puzzle) + move) == null) queue.add(next);
            });
        }
        return paths.get(queue.peek());
    }
}
