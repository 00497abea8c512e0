public final class Solver {
    private Solver() {}

    public static String solve(int[][] tiles) {
        for (int moves = 0; ; moves++) {
            String found = within(new Puzzle(tiles), moves);
            if (found != null) {
                return found;
            }
        }
    }

    private static String within(Puzzle puzzle, int moves) {
        if (puzzle == null || puzzle.distance() > moves) {
            return null;
        } else if (puzzle.distance() == 0) {
            return "";
        }
        for (char move : Puzzle.MOVES.toCharArray()) {
            String rest = within(puzzle.moved(move), moves - 1);
            if (rest != null) {
                return move + rest;
            }
        }
        return null;
    }
}
