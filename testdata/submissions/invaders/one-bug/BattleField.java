import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Paths;

/** The state of a game of Space Invaders. */
public class BattleField {
    private static final int LONGEST_RUN = 9;

    private BattleFieldElement[][] battlefield;
    private int rows;
    private int columns;
    private String filename;
    private boolean armyHeadsRight;

    /** Starts from the last configuration in a file. */
    public BattleField(String filename) throws IOException {
        this.filename = filename;
        reload();
    }

    /** Starts with nothing on the field. */
    public BattleField(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        battlefield = new BattleFieldElement[rows][columns];
        fillGaps(battlefield);
    }

    public int rows() {
        return rows;
    }

    public int cols() {
        return columns;
    }

    public String getFilename() {
        return filename;
    }

    public void setFilename(String name) {
        filename = name;
    }

    public BattleFieldElement getBattleFieldElement(int x, int y) {
        return battlefield[y][x];
    }

    public void setBattleFieldElement(int x, int y, BattleFieldElement element) {
        if (armyHeadsRight && element instanceof OneStepAlien) {
            ((OneStepAlien) element).headRight();
        }
        battlefield[y][x] = element;
    }

    /** Replaces the game. A configuration that is refused changes nothing. */
    public void setBattleField(String configuration) {
        String[] parts = configuration.split("\\|", 3);
        if (parts.length != 3) {
            throw new IllegalArgumentException("expected rows|cols|board");
        }
        int height = Integer.parseInt(parts[0]);
        int width = Integer.parseInt(parts[1]);
        String[] lines = parts[2].split("\\$", -1);
        if (height < 1 || lines.length != height + 1 || !lines[height].isEmpty()) {
            throw new IllegalArgumentException("expected " + height + " rows");
        }
        BattleFieldElement[][] loaded = new BattleFieldElement[height][width];
        int guns = 0;
        for (int y = 0; y < height; y++) {
            String symbols = expand(lines[y]);
            if (symbols.length() != width) {
                throw new IllegalArgumentException("expected " + width + " cells in row " + y);
            }
            for (int x = 0; x < width; x++) {
                loaded[y][x] = create(symbols.charAt(x), x, y, height, width);
                if (loaded[y][x] instanceof Gun && ++guns > 1) {
                    throw new IllegalElementException("there is room for one gun only");
                }
            }
        }
        battlefield = loaded;
        rows = height;
        columns = width;
        armyHeadsRight = false;
    }

    public String getBattleField() {
        StringBuilder text = new StringBuilder().append(rows).append('|').append(columns).append('|');
        for (BattleFieldElement[] row : battlefield) {
            int start = 0;
            while (start < columns) {
                int run = 1;
                while (run < LONGEST_RUN && start + run < columns
                        && row[start + run].getClass() == row[start].getClass()) {
                    run++;
                }
                text.append(run).append(row[start]);
                start += run;
            }
            text.append('$');
        }
        return text.toString();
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
        setBattleField(last);
    }

    /** Makes a file that holds the current configuration alone. */
    public void backup(String copy) throws IOException {
        save(copy, false);
    }

    @Override
    public String toString() {
        String border = ".".repeat(columns + 2) + "\n";
        StringBuilder picture = new StringBuilder(border);
        for (BattleFieldElement[] row : battlefield) {
            picture.append('.');
            for (BattleFieldElement element : row) {
                picture.append(element);
            }
            picture.append(".\n");
        }
        return picture.append(border).toString();
    }

    public boolean allAlienCanMove() {
        for (BattleFieldElement[] row : battlefield) {
            for (BattleFieldElement element : row) {
                if (element instanceof OneStepAlien && !element.canMove()) {
                    return false;
                }
            }
        }
        return true;
    }

    public void allAlienInvert() {
        armyHeadsRight = !armyHeadsRight;
        for (BattleFieldElement[] row : battlefield) {
            for (BattleFieldElement element : row) {
                if (element instanceof OneStepAlien) {
                    ((OneStepAlien) element).invertDirection();
                }
            }
        }
    }

    /** Plays one step. */
    public void move() {
        if (!allAlienCanMove()) {
            allAlienInvert();
        }
        boolean armyStuck = !allAlienCanMove();
        BattleFieldElement[][] next = new BattleFieldElement[rows][columns];
        for (BattleFieldElement[] row : battlefield) {
            for (BattleFieldElement element : row) {
                if (element instanceof Empty || element.leavesAtEdge() && !element.canMove()) {
                    continue;
                }
                if (!(armyStuck && element instanceof OneStepAlien)) {
                    element.moveIfYouCan();
                }
                int x = element.getX();
                int y = element.getY();
                if (next[y][x] == null) {
                    next[y][x] = element;
                } else if (!(next[y][x] instanceof Casemate)) {
                    next[y][x] = new Empty(x, y, rows, columns);
                }
            }
        }
        if (!hasGun(next[rows - 1])) {
            next[rows - 1][columns / 2] = new Gun(columns / 2, rows, columns);
        }
        fillGaps(next);
        battlefield = next;
    }

    private static boolean hasGun(BattleFieldElement[] row) {
        for (BattleFieldElement element : row) {
            if (element instanceof Gun) {
                return true;
            }
        }
        return false;
    }

    private void fillGaps(BattleFieldElement[][] field) {
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                if (field[y][x] == null) {
                    field[y][x] = new Empty(x, y, rows, columns);
                }
            }
        }
    }

    private void save(String path, boolean append) throws IOException {
        String line = getBattleField() + "\n";
        try (Writer out = new FileWriter(path, append)) {
            out.write(line);
        }
    }

    /** Turns pairs of a count and a symbol into one symbol a cell. */
    private static String expand(String pairs) {
        StringBuilder symbols = new StringBuilder();
        for (int i = 0; i < pairs.length(); i += 2) {
            char count = pairs.charAt(i);
            if (count < '1' || count > '9' || i + 1 == pairs.length()) {
                throw new IllegalCharacterException(count);
            }
            symbols.append(pairs.substring(i + 1, i + 2).repeat(count - '0'));
        }
        return symbols.toString();
    }

    private static BattleFieldElement create(char symbol, int x, int y, int height, int width) {
        switch (symbol) {
            case ' ':
                return new Empty(x, y, height, width);
            case 'R':
                return new RedSpacecraft(x, y, height, width);
            case 'A':
                return new OneStepAlien(x, y, height, width);
            case 'C':
                return new Casemate(x, y, height, width);
            case 's':
                return new GunShot(x, y, height, width);
            case 'S':
                return new AlienShot(x, y, height, width);
            case 'G':
                if (y != height - 1) {
                    throw new IllegalPositionException(x, y);
                }
                return new Gun(x, height, width);
            default:
                throw new IllegalCharacterException(symbol);
        }
    }
}
