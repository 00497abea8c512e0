import java.util.Arrays;

public class Tiles {
    public static int[][] slide(int[][] board, char direction) {
        int dx = direction == 'L' ? -1 : direction == 'R' ? 1 : 0;
        int dy = direction == 'U' ? -1 : direction == 'D' ? 1 : 0;
        int rows = board.length;
        int cols = board[0].length;
        boolean[][] merged = new boolean[rows][cols];
        for (int i = 0; i < rows * cols; i++) {
            int at = dx + dy > 0 ? rows * cols - 1 - i : i;
            for (int x = at % cols, y = at / cols; board[y][x] != 0; x += dx, y += dy) {
                if (x + dx < 0 || x + dx == cols || y + dy < 0 || y + dy == rows) {
                    break;
                }
                int ahead = board[y + dy][x + dx];
                if (ahead != 0 && (ahead != board[y][x] || merged[y + dy][x + dx])) {
                    break;
                }
                board[y + dy][x + dx] += board[y][x];
                board[y][x] = 0;
                if (ahead != 0) {
                    merged[y + dy][x + dx] = true;
                    break;
                }
            }
        }
        return board;
    }

    public static int largest(int[][] board) {
        return Arrays.stream(board).flatMapToInt(Arrays::stream).max().orElse(0);
    }

    public static boolean isOver(int[][] board) {
        for (char direction : "LU".toCharArray()) {
            int[][] copy = Arrays.stream(board).map(int[]::clone).toArray(int[][]::new);
            if (Arrays.stream(slide(copy, direction)).flatMapToInt(Arrays::stream).anyMatch(cell -> cell == 0)) {
                return false;
            }
        }
        return true;
    }
}
