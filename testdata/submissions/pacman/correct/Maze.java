import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The state of a game of Pac-Man. */
public class Maze {
    private static final int LONGEST_RUN = 9;
    private static final int PILL_TURNS = 5;
    private static final int FIRST_GHOST = 200;
    private static final int LAST_GHOST = 1600;

    private MazeElement[][] maze;
    private int rows;
    private int columns;
    private String filename;
    private int score;
    private int power;
    private int lives;
    private int ghostValue;
    private boolean atePill;
    /** Every mover, in the order in which they act. */
    private final List<MobileElement> cast = new ArrayList<>();
    /** The losers of meetings, until they are back on the board. */
    private final List<MobileElement> away = new ArrayList<>();

    /** Starts from the last configuration in a file. */
    public Maze(String filename) throws IOException {
        this.filename = filename;
        reload();
    }

    public String getFilename() {
        return filename;
    }

    public void setFilename(String name) {
        filename = name;
    }

    public MazeElement getMazeElement(int first, int second) {
        return Reading.AXES.equals("xy") ? maze[second][first] : maze[first][second];
    }

    public void setMazeElement(int first, int second, MazeElement element) {
        if (Reading.AXES.equals("xy")) {
            maze[second][first] = element;
        } else {
            maze[first][second] = element;
        }
    }

    /** Replaces the game. A configuration that is refused changes nothing. */
    public void setMaze(String configuration) {
        String[] parts = configuration.split("\\|", 6);
        if (parts.length != 6) {
            throw new IllegalArgumentException("expected rows|cols|power|score|lives|board");
        }
        int height = number(parts[0], 1, Integer.MAX_VALUE);
        int width = number(parts[1], 1, Integer.MAX_VALUE);
        int newPower = number(parts[2], 0, PILL_TURNS);
        int newScore = number(parts[3], 0, Integer.MAX_VALUE);
        int newLives = number(parts[4], 0, Integer.MAX_VALUE);
        maze = readBoard(parts[5], height, width);
        rows = height;
        columns = width;
        power = newPower;
        score = newScore;
        lives = newLives;
        ghostValue = FIRST_GHOST;
        cast.clear();
        away.clear();
    }

    public String getMaze() {
        StringBuilder text = new StringBuilder();
        for (int field : new int[] {rows, columns, power, score, lives}) {
            text.append(field).append('|');
        }
        for (MazeElement[] row : maze) {
            int start = 0;
            while (start < columns) {
                String symbol = row[start].toString();
                int run = 1;
                while (run < LONGEST_RUN && start + run < columns && row[start + run].toString().equals(symbol)) {
                    run++;
                }
                text.append(run).append(symbol);
                start += run;
            }
            text.append('$');
        }
        return text.toString();
    }

    @Override
    public String toString() {
        StringBuilder picture = new StringBuilder();
        for (MazeElement[] row : maze) {
            for (MazeElement element : row) {
                picture.append(element);
            }
            picture.append('\n');
        }
        return picture.toString();
    }

    /** Adds the current configuration to the end of the file. */
    public void write() throws IOException {
        save(filename, true);
    }

    /** Goes back to the last configuration in the file. */
    public void reload() throws IOException {
        String last = null;
        for (String line : Files.readAllLines(Paths.get(filename))) {
            if (!line.isEmpty()) {
                last = line;
            }
        }
        if (last == null) {
            throw new IOException(filename + " holds no configuration");
        }
        setMaze(last);
    }

    /** Makes a file that holds the current configuration alone. */
    public void backup(String copy) throws IOException {
        save(copy, false);
    }

    /** Plays one step. */
    public void move() {
        if (lives == 0) {
            return;
        }
        lineUp();
        List<MobileElement> due = new ArrayList<>(cast);
        due.retainAll(away);
        atePill = false;
        for (MobileElement mover : cast) {
            if (!away.contains(mover) && findWay(mover)) {
                advance(mover);
            }
        }
        if (atePill) {
            power = Integer.parseInt(Reading.PILL);
        } else if (power > 0 && --power == 0) {
            ghostValue = FIRST_GHOST;
        }
        bringBack(due);
    }

    /** Brings the cast up to date and into reading order. Two that claim one cell keep their order. */
    private void lineUp() {
        List<MobileElement> found = new ArrayList<>(away);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                if (maze[y][x] instanceof MobileElement) {
                    found.add((MobileElement) maze[y][x]);
                }
            }
        }
        cast.retainAll(found);
        found.removeAll(cast);
        cast.addAll(found);
        cast.sort(Comparator.comparingInt(mover -> mover.y * columns + mover.x));
    }

    /** Turns a mover that is blocked, and tells whether it goes ahead in this step. */
    private boolean findWay(MobileElement mover) {
        String manner = mover.bev.manner;
        for (int turns = 0; isBlocked(mover); turns++) {
            if (turns == (manner.equals("once") ? 1 : 4)) {
                return false;
            }
            mover.bev.turn();
            if (manner.equals("own-step")) {
                return false;
            }
        }
        return true;
    }

    private boolean isBlocked(MobileElement mover) {
        int x = mover.bev.getNewX();
        int y = mover.bev.getNewY();
        if (x < 0 || x >= columns || y < 0 || y >= rows) {
            return true;
        }
        return maze[y][x] instanceof Wall || mover instanceof Ghost && maze[y][x] instanceof Ghost;
    }

    private void advance(MobileElement mover) {
        int x = mover.bev.getNewX();
        int y = mover.bev.getNewY();
        if (maze[y][x] instanceof MobileElement && meet(mover, (MobileElement) maze[y][x]) == mover) {
            return;
        }
        MazeElement found = maze[y][x];
        if (mover instanceof PacMan) {
            eat(found);
            found = new Empty(x, y);
        }
        maze[mover.y][mover.x] = mover.under;
        mover.under = found;
        mover.move(x, y);
        maze[y][x] = mover;
    }

    private void eat(MazeElement food) {
        score += food.getValue();
        if (food instanceof Pill) {
            power = PILL_TURNS;
            atePill = true;
            ghostValue = FIRST_GHOST;
        }
    }

    /** Settles a meeting of Pac-Man and a ghost, and returns the loser, who leaves the board. */
    private MobileElement meet(MobileElement one, MobileElement other) {
        MobileElement loser;
        if (power > 0) {
            loser = one instanceof Ghost ? one : other;
            score += ghostValue;
            ghostValue = Math.min(2 * ghostValue, LAST_GHOST);
        } else {
            loser = one instanceof PacMan ? one : other;
            lives--;
        }
        maze[loser.y][loser.x] = loser.under;
        away.add(loser);
        return loser;
    }

    private void bringBack(List<MobileElement> losers) {
        for (MobileElement loser : losers) {
            if (!(maze[loser.y][loser.x] instanceof MobileElement)) {
                loser.under = maze[loser.y][loser.x];
                maze[loser.y][loser.x] = loser;
                away.remove(loser);
            }
        }
    }

    private void save(String path, boolean append) throws IOException {
        String line = getMaze() + "\n";
        try (Writer out = new FileWriter(path, append)) {
            out.write(line);
        }
    }

    private static int number(String text, int least, int most) {
        int value = Integer.parseInt(text);
        if (value < least || value > most) {
            throw new IllegalArgumentException(text + " is out of range");
        }
        return value;
    }

    private static MazeElement[][] readBoard(String board, int height, int width) {
        String[] lines = board.split("\\$", -1);
        if (lines.length != height + 1 || !lines[height].isEmpty()) {
            throw new IllegalArgumentException("expected " + height + " rows");
        }
        MazeElement[][] cells = new MazeElement[height][width];
        int pacMen = 0;
        int ghosts = 0;
        for (int y = 0; y < height; y++) {
            String symbols = expand(lines[y]);
            if (symbols.length() != width) {
                throw new IllegalArgumentException("expected " + width + " cells in row " + y);
            }
            for (int x = 0; x < width; x++) {
                cells[y][x] = create(symbols.charAt(x), x, y);
                if (cells[y][x] instanceof PacMan && ++pacMen > 1 || cells[y][x] instanceof Ghost && ++ghosts > 4) {
                    throw new IllegalArgumentException("there is room for one Pac-Man and four ghosts");
                }
            }
        }
        return cells;
    }

    /** Turns pairs of a count and a symbol into one symbol a cell. */
    private static String expand(String pairs) {
        StringBuilder symbols = new StringBuilder();
        for (int i = 0; i < pairs.length(); i += 2) {
            char count = pairs.charAt(i);
            if (count < '1' || count > '9' || i + 1 == pairs.length()) {
                throw new IllegalArgumentException("expected a count and a symbol at '" + count + "'");
            }
            symbols.append(pairs.substring(i + 1, i + 2).repeat(count - '0'));
        }
        return symbols.toString();
    }

    private static MazeElement create(char symbol, int x, int y) {
        switch (symbol) {
            case ' ':
                return new Empty(x, y);
            case 'W':
                return new Wall(x, y);
            case 'd':
                return new Dot(x, y);
            case 'P':
                return new Pill(x, y);
            case 'X':
                return new PacMan(x, y);
            default:
                return new Ghost(symbol, x, y);
        }
    }
}
