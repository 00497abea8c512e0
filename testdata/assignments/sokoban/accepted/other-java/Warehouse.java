/** Keeps the board in one string, never joins runs, and lets a crate fall off the edge. */
public class Warehouse {
    int rows;
    int cols;
    int moves;
    int filled;
    private final StringBuilder board = new StringBuilder();

    public Warehouse(String config) {
        String[] parts = config.split("\\|");
        rows = Integer.parseInt(parts[0]);
        cols = Integer.parseInt(parts[1]);
        moves = Integer.parseInt(parts[2]);
        filled = Integer.parseInt(parts[3]);
        String runs = parts[4].replace("$", "");
        for (int i = 0; i < runs.length(); i += 2) {
            board.append(runs.substring(i + 1, i + 2).repeat(runs.charAt(i) - '0'));
        }
        if (board.indexOf("K") < 0 || board.indexOf("K") != board.lastIndexOf("K")) {
            throw new IllegalArgumentException("one keeper, please");
        }
    }

    public char cellAt(int x, int y) {
        return at(x, y) == '!' ? 'W' : at(x, y);
    }

    public int crates() {
        return board.toString().replaceAll("[^C]", "").length();
    }

    public void move(String input) {
        int way = "LRUD".indexOf(input);
        int dx = new int[] {-1, 1, 0, 0}[way];
        int dy = new int[] {0, 0, -1, 1}[way];
        int keeper = board.indexOf("K");
        int x = keeper % cols + dx;
        int y = keeper / cols + dy;
        char behind = at(x + dx, y + dy);
        if (at(x, y) == 'C' && behind == ' ') {
            put(x + dx, y + dy, 'C');
        } else if (at(x, y) == 'C' && behind == 'O') {
            put(x + dx, y + dy, ' ');
            filled++;
        } else if (at(x, y) != ' ' && !(at(x, y) == 'C' && behind == '!')) {
            return;
        }
        board.setCharAt(keeper, ' ');
        put(x, y, 'K');
        moves++;
    }

    @Override
    public String toString() {
        StringBuilder config = new StringBuilder(rows + "|" + cols + "|" + moves + "|" + filled + "|");
        for (int i = 0; i < board.length(); i++) {
            config.append('1').append(board.charAt(i)).append(i % cols == cols - 1 ? "$" : "");
        }
        return config.toString();
    }

    private char at(int x, int y) {
        return x < 0 || y < 0 || x >= cols || y >= rows ? '!' : board.charAt(y * cols + x);
    }

    private void put(int x, int y, char symbol) {
        board.setCharAt(y * cols + x, symbol);
    }
}
