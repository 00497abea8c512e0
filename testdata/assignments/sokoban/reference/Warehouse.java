/** A game of Sokoban. */
public class Warehouse {
    private final int rows;
    private final int cols;
    private int moves;
    private int filled;
    private final char[][] cells;
    private int keeperX;
    private int keeperY;
    /** The rule or open point of the last step, for trenta. */
    private String touched = "";

    public Warehouse(String config) {
        String[] parts = config.split("\\|");
        rows = Integer.parseInt(parts[0]);
        cols = Integer.parseInt(parts[1]);
        moves = Integer.parseInt(parts[2]);
        filled = Integer.parseInt(parts[3]);
        cells = new char[rows][cols];
        String[] lines = parts[4].split("\\$");
        for (int y = 0; y < rows; y++) {
            for (int at = 0, x = 0; at < lines[y].length(); at += 2) {
                for (int n = lines[y].charAt(at) - '0'; n > 0; n--, x++) {
                    cells[y][x] = lines[y].charAt(at + 1);
                    if (cells[y][x] == 'K') {
                        keeperX = x;
                        keeperY = y;
                    }
                }
            }
        }
        if (count('K') != 1) {
            throw new IllegalArgumentException("a warehouse has one keeper");
        }
    }

    public char cellAt(int x, int y) {
        return inside(x, y) ? cells[y][x] : 'W';
    }

    public int crates() {
        return count('C');
    }

    public void move(String input) {
        if (input.length() != 1 || !"UDLR".contains(input)) {
            throw new IllegalArgumentException("the input is U, D, L or R");
        }
        int dx = input.equals("R") ? 1 : input.equals("L") ? -1 : 0;
        int dy = input.equals("D") ? 1 : input.equals("U") ? -1 : 0;
        int x = keeperX + dx;
        int y = keeperY + dy;
        touched = rule(x, y, x + dx, y + dy);
        switch (touched) {
            case "walk":
                break;
            case "push":
                cells[y + dy][x + dx] = 'C';
                break;
            case "fill":
                cells[y + dy][x + dx] = ' ';
                filled++;
                break;
            default:
                return;
        }
        cells[keeperY][keeperX] = ' ';
        cells[y][x] = 'K';
        keeperX = x;
        keeperY = y;
        moves++;
    }

    @Override
    public String toString() {
        StringBuilder config = new StringBuilder(rows + "|" + cols + "|" + moves + "|" + filled + "|");
        for (char[] row : cells) {
            for (int x = 0, n; x < cols; x += n) {
                n = 1;
                while (n < 9 && x + n < cols && row[x + n] == row[x]) {
                    n++;
                }
                config.append(n).append(row[x]);
            }
            config.append('$');
        }
        return config.toString();
    }

    private String rule(int x, int y, int behindX, int behindY) {
        if (!inside(x, y) || cells[y][x] != 'C') {
            return inside(x, y) && cells[y][x] == ' ' ? "walk" : "blocked";
        }
        if (!inside(behindX, behindY)) {
            return "overboard";
        }
        char behind = cells[behindY][behindX];
        return behind == ' ' ? "push" : behind == 'O' ? "fill" : "stuck";
    }

    private boolean inside(int x, int y) {
        return x >= 0 && x < cols && y >= 0 && y < rows;
    }

    private int count(char symbol) {
        int n = 0;
        for (char[] row : cells) {
            for (char cell : row) {
                n += cell == symbol ? 1 : 0;
            }
        }
        return n;
    }
}
