/** What the suites ask of the reference. Students never get it. */
final class Checks {
    private Checks() {}

    /** Returns the tiles after some turns of the gap, each of which picks one of the moves that do not go back. */
    static int[][] scrambled(int side, int[] turns) {
        int[][] solved = new int[side][side];
        for (int at = 0; at < side * side - 1; at++) {
            solved[at / side][at % side] = at + 1;
        }
        Puzzle puzzle = new Puzzle(solved);
        Puzzle before = null;
        for (int turn : turns) {
            Puzzle next = null;
            for (int i = turn; next == null || next.equals(before); i++) {
                next = puzzle.moved(Puzzle.MOVES.charAt(i % Puzzle.MOVES.length()));
            }
            before = puzzle;
            puzzle = next;
        }
        return puzzle.tiles();
    }

    static boolean solves(int[][] tiles, String moves) {
        Puzzle puzzle = new Puzzle(tiles);
        for (int i = 0; i < moves.length() && puzzle != null; i++) {
            puzzle = puzzle.moved(moves.charAt(i));
        }
        return puzzle != null && puzzle.distance() == 0;
    }
}
