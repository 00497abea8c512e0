import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public final class Puzzle {
    static final String MOVES = "UDLR";

    private final int[][] tiles;

    public Puzzle(int[][] tiles) {
        this.tiles = Arrays.stream(tiles).map(int[]::clone).toArray(int[][]::new);
    }

    int[][] tiles() {
        return tiles;
    }

    /** Returns the puzzle after a move, or null if there is no such move. */
    Puzzle moved(char move) {
        int side = tiles.length;
        int gap = toString().replace("/", "").indexOf('0');
        int row = gap / side + (move == 'D' ? 1 : move == 'U' ? -1 : 0);
        int column = gap % side + (move == 'R' ? 1 : move == 'L' ? -1 : 0);
        if (MOVES.indexOf(move) < 0 || row < 0 || row >= side || column < 0 || column >= side) {
            return null;
        }
        Puzzle next = new Puzzle(tiles);
        next.tiles[gap / side][gap % side] = tiles[row][column];
        next.tiles[row][column] = 0;
        return next;
    }

    public int distance() {
        int side = tiles.length;
        int sum = 0;
        for (int at = 0; at < side * side; at++) {
            int place = tiles[at / side][at % side] - 1;
            if (place >= 0) {
                sum += Math.abs(at / side - place / side) + Math.abs(at % side - place % side);
            }
        }
        return sum;
    }

    public Iterable<Puzzle> neighbours() {
        List<Puzzle> all = new ArrayList<>();
        for (char move : MOVES.toCharArray()) {
            if (moved(move) != null) {
                all.add(moved(move));
            }
        }
        return all;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Puzzle && Arrays.deepEquals(tiles, ((Puzzle) other).tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(tiles);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int[] row : tiles) {
            text.append(text.length() > 0 ? "/" : "");
            Arrays.stream(row).forEach(text::append);
        }
        return text.toString();
    }
}
