import java.util.*;

// Keeps the tiles as text, and gives its neighbours as a set.
public class Puzzle {
    final int side;
    final String digits;

    public Puzzle(int[][] tiles) {
        this(tiles.length, Arrays.deepToString(tiles).replaceAll("\\D", ""));
    }

    Puzzle(int side, String digits) {
        this.side = side;
        this.digits = digits;
    }

    Map<Puzzle, String> moves() {
        Map<Puzzle, String> moves = new LinkedHashMap<>();
        int gap = digits.indexOf('0');
        if (gap % side < side - 1) moves.put(swap(gap + 1), "R");
        if (gap % side > 0) moves.put(swap(gap - 1), "L");
        if (gap + side < side * side) moves.put(swap(gap + side), "D");
        if (gap >= side) moves.put(swap(gap - side), "U");
        return moves;
    }

    private Puzzle swap(int at) {
        char tile = digits.charAt(at);
        return new Puzzle(side, digits.replace(tile, '_').replace('0', tile).replace('_', '0'));
    }

    public Iterable<Puzzle> neighbours() {
        return moves().keySet();
    }

    public int distance() {
        int sum = 0;
        for (int place = 0; place < side * side - 1; place++) {
            int at = digits.indexOf('1' + place);
            sum += Math.abs(at / side - place / side) + Math.abs(at % side - place % side);
        }
        return sum;
    }

    public boolean equals(Object other) {
        return other instanceof Puzzle && digits.equals(((Puzzle) other).digits);
    }

    public int hashCode() {
        return digits.hashCode();
    }

    public String toString() {
        return String.join("/", digits.split("(?<=\\G.{" + side + "})"));
    }
}
