/** A game of Coins. */
public class Field {
    private final char[][] cells;
    private int score;
    private int robotX;
    private int robotY;
    /** The rule of the last step, for trenta. */
    private String touched = "";

    public Field(String config) {
        String[] parts = config.split("\\|");
        cells = new char[Integer.parseInt(parts[0])][];
        score = Integer.parseInt(parts[2]);
        String[] rows = parts[3].split("\\$");
        for (int y = 0; y < cells.length; y++) {
            StringBuilder row = new StringBuilder();
            for (int at = 0; at < rows[y].length(); at += 2) {
                row.append(rows[y].substring(at + 1, at + 2).repeat(rows[y].charAt(at) - '0'));
            }
            cells[y] = row.toString().toCharArray();
            if (row.indexOf("R") >= 0) {
                robotX = row.indexOf("R");
                robotY = y;
            }
        }
    }

    public void move(String input) {
        int x = robotX + (input.equals("R") ? 1 : input.equals("L") ? -1 : 0);
        int y = robotY + (input.equals("D") ? 1 : input.equals("U") ? -1 : 0);
        if (y < 0 || y >= cells.length || x < 0 || x >= cells[y].length || cells[y][x] == 'W') {
            touched = "blocked";
            return;
        }
        touched = "walk";
        if (cells[y][x] == 'o') {
            touched = "collect";
            score += 10;
        }
        cells[robotY][robotX] = ' ';
        cells[y][x] = 'R';
        robotX = x;
        robotY = y;
    }

    @Override
    public String toString() {
        StringBuilder config = new StringBuilder(cells.length + "|" + cells[0].length + "|" + score + "|");
        for (char[] row : cells) {
            for (int x = 0, n; x < row.length; x += n) {
                n = 1;
                while (n < 9 && x + n < row.length && row[x + n] == row[x]) {
                    n++;
                }
                config.append(n).append(row[x]);
            }
            config.append('$');
        }
        return config.toString();
    }
}
