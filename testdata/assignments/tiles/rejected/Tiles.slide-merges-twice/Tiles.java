public class Tiles {
    public static int[][] slide(int[][] board, char direction) {
        int rows = board.length;
        int cols = board[0].length;
        boolean across = direction == 'L' || direction == 'R';
        boolean backwards = direction == 'R' || direction == 'D';
        int length = across ? cols : rows;
        int[][] next = new int[rows][cols];
        for (int line = 0; line < (across ? rows : cols); line++) {
            int[] cells = new int[length];
            for (int i = 0; i < length; i++) {
                int at = backwards ? length - 1 - i : i;
                cells[i] = across ? board[line][at] : board[at][line];
            }
            cells = merge(cells);
            for (int i = 0; i < length; i++) {
                int at = backwards ? length - 1 - i : i;
                next[across ? line : at][across ? at : line] = cells[i];
            }
        }
        return next;
    }

    private static int[] merge(int[] cells) {
        int[] merged = new int[cells.length];
        int count = 0;
        boolean open = false;
        for (int cell : cells) {
            if (cell != 0 && open && merged[count - 1] == cell) {
                merged[count - 1] += cell;
            } else if (cell != 0) {
                merged[count++] = cell;
                open = true;
            }
        }
        return merged;
    }

    public static int largest(int[][] board) {
        int largest = 0;
        for (int[] row : board) {
            for (int cell : row) {
                largest = Math.max(largest, cell);
            }
        }
        return largest;
    }

    public static boolean isOver(int[][] board) {
        for (int y = 0; y < board.length; y++) {
            for (int x = 0; x < board[y].length; x++) {
                if (board[y][x] == 0 || x > 0 && board[y][x] == board[y][x - 1]) {
                    return false;
                }
                if (y > 0 && board[y][x] == board[y - 1][x]) {
                    return false;
                }
            }
        }
        return true;
    }
}
