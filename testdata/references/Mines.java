import java.util.ArrayList;
import java.util.List;

/** Helpers for a game of minesweeper. */
public class Mines {
    public enum Level { EASY, HARD }

    private static final char MINE = '*';

    /** Counts the mines around a cell. */
    public static int around(char[][] field, int row, int col) {
        int count = 0;
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = col - 1; c <= col + 1; c++) {
                if (inside(field, r, c) && (r != row || c != col) && field[r][c] == MINE) {
                    count++;
                }
            }
        }
        return count;
    }

    private static boolean inside(char[][] field, int r, int c) {
        return r >= 0 && r < field.length && c >= 0 && c < field[0].length;
    }

    /** Writes its count into each hidden cell. */
    public static void reveal(char[][] field) {
        for (int r = 0; r < field.length; r++) {
            for (int c = 0; c < field[r].length; c++) {
                if (field[r][c] == '.') {
                    field[r][c] = (char) ('0' + around(field, r, c));
                }
            }
        }
    }

    /** Returns the points for a win, such as points(Level.EASY, 30) == 70. */
    public static int points(Level level, int seconds) {
        if (seconds < 0) {
            throw new IllegalArgumentException("negative time");
        }
        int points = Math.max(10, 100 - seconds);
        return level == Level.HARD ? points * 3 : points;
    }

    /** Lists the times that beat all earlier ones. */
    public static List<Integer> records(int[] times) {
        List<Integer> records = new ArrayList<>();
        for (int time : times) {
            if (records.isEmpty() || time < records.get(records.size() - 1)) {
                records.add(time);
            }
        }
        return records;
    }
}
