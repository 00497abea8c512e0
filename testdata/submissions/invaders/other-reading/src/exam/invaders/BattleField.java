package exam.invaders;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

public class BattleField {
    private static final String NEWLINE = "\r\n";

    /** The steps played, and the guns read, since the last configuration was loaded. */
    private static int steps;
    private static int gunsRead;

    /** Indexed by column, then by row. */
    BattleFieldElement[][] battlefield;
    int rows;
    int columns;
    String filename;

    public BattleField(String filename)
            throws IOException, IllegalPositionException, IllegalElementException, IllegalCharacterException {
        setFilename(filename);
        reload();
    }

    public BattleField(int rows, int columns) throws IllegalPositionException {
        clear(rows, columns);
    }

    private void clear(int height, int width) throws IllegalPositionException {
        rows = height;
        columns = width;
        battlefield = new BattleFieldElement[width][height];
        for (int x = 0; x < width; x++) {
            for (int y = 0; y < height; y++) {
                battlefield[x][y] = new Empty(x, y, height, width);
            }
        }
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

    public void setFilename(String filename) {
        this.filename = filename;
    }

    BattleFieldElement getBattleFieldElement(int x, int y) {
        return battlefield[x][y];
    }

    void setBattleFieldElement(int x, int y, BattleFieldElement piece)
            throws IllegalPositionException, IllegalElementException {
        if (piece.getX() != x || piece.getY() != y) {
            throw new IllegalPositionException("the piece belongs in another cell");
        }
        if (piece instanceof Gun && !(battlefield[x][y] instanceof Gun) && !all(Gun.class).isEmpty()) {
            throw new IllegalElementException("a second gun");
        }
        battlefield[x][y] = piece;
    }

    public void setBattleField(String text)
            throws IllegalPositionException, IllegalElementException, IllegalCharacterException {
        System.out.println("loading " + text.length() + " characters");
        steps = 0;
        gunsRead = 0;
        StringTokenizer tokens = new StringTokenizer(text, "|$\r\n");
        clear(Integer.parseInt(tokens.nextToken()), Integer.parseInt(tokens.nextToken()));
        for (int y = 0; y < rows; y++) {
            String line = tokens.nextToken();
            int x = 0;
            for (int i = 0; i < line.length(); i += 2) {
                if (!Character.isDigit(line.charAt(i))) {
                    throw new IllegalCharacterException(line.substring(i));
                }
                for (int n = line.charAt(i) - '0'; n > 0; n--, x++) {
                    battlefield[x][y] = piece(line.charAt(i + 1), x, y);
                }
            }
        }
    }

    private BattleFieldElement piece(char letter, int x, int y)
            throws IllegalPositionException, IllegalElementException, IllegalCharacterException {
        switch (letter) {
            case 'R': return new RedSpacecraft(x, y, rows, columns);
            case 'A': return new OneStepAlien(x, y, rows, columns);
            case 'C': return new Casemate(x, y, rows, columns);
            case 's': return new GunShot(x, y, rows, columns);
            case 'S': return new AlienShot(x, y, rows, columns);
            case ' ': return new Empty(x, y, rows, columns);
            case 'G':
                if (++gunsRead > 1) {
                    throw new IllegalElementException("a second gun");
                }
                Gun gun = new Gun(x, rows, columns);
                gun.setPosition(x, y);
                return gun;
            default: throw new IllegalCharacterException(String.valueOf(letter));
        }
    }

    /** A long run is written with its remainder first, then its nines. */
    public String getBattleField() {
        StringBuilder text = new StringBuilder(rows + "|" + columns + "|");
        for (int y = 0; y < rows; y++) {
            int length = 0;
            for (int x = 0; x < columns; x++) {
                length++;
                char letter = battlefield[x][y].letter();
                if (x + 1 < columns && battlefield[x + 1][y].letter() == letter) {
                    continue;
                }
                while (length > 0) {
                    int count = (length - 1) % 9 + 1;
                    text.append(count).append(letter);
                    length -= count;
                }
            }
            text.append('$');
        }
        return text + NEWLINE;
    }

    public void write() throws IOException {
        try (Writer out = new FileWriter(filename, true)) {
            out.write(getBattleField());
        }
    }

    public void backup(String name) throws IOException {
        try (Writer out = new FileWriter(name)) {
            out.write(getBattleField());
        }
    }

    public void reload()
            throws IOException, IllegalPositionException, IllegalElementException, IllegalCharacterException {
        String current = "";
        try (BufferedReader in = new BufferedReader(new FileReader(filename))) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                current = line.isEmpty() ? current : line;
            }
        }
        setBattleField(current);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = -1; y <= rows; y++) {
            text.append(NEWLINE);
            for (int x = -1; x <= columns; x++) {
                boolean frame = x < 0 || y < 0 || x == columns || y == rows;
                text.append(frame ? '.' : battlefield[x][y].letter());
            }
        }
        return text.toString();
    }

    private <T> List<T> all(Class<T> kind) {
        List<T> found = new ArrayList<>();
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                if (kind.isInstance(battlefield[x][y])) {
                    found.add(kind.cast(battlefield[x][y]));
                }
            }
        }
        return found;
    }

    public boolean allAlienCanMove() {
        return all(OneStepAlien.class).stream().allMatch(Alien::canMove);
    }

    public void allAlienInvert() {
        all(OneStepAlien.class).forEach(Alien::invertDirection);
    }

    public void move() throws IllegalPositionException, IllegalMovementException {
        System.out.println("step " + ++steps);
        if (!allAlienCanMove()) {
            if (alienInColumn(0) && alienInColumn(columns - 1)) {
                throw new IllegalMovementException("the army spans the field");
            }
            allAlienInvert();
        }
        List<BattleFieldElement> survivors = all(BattleFieldElement.class);
        survivors.removeIf(piece -> piece instanceof Empty || fliesOff(piece) || crashesHeadOn(piece));
        clear(rows, columns);
        for (BattleFieldElement piece : survivors) {
            piece.moveIfYouCan();
            boolean free = battlefield[piece.x][piece.y] instanceof Empty;
            battlefield[piece.x][piece.y] = free ? piece : new Empty(piece.x, piece.y, rows, columns);
        }
        if (all(Gun.class).isEmpty()) {
            System.err.println("a new gun at step " + steps);
            int middle = (columns - 1) / 2;
            battlefield[middle][rows - 1] = new Gun(middle, rows, columns);
        }
    }

    private boolean alienInColumn(int x) {
        return all(OneStepAlien.class).stream().anyMatch(alien -> alien.x == x);
    }

    private static boolean fliesOff(BattleFieldElement piece) {
        return (piece instanceof Shot || piece instanceof RedSpacecraft) && !piece.canMove();
    }

    private boolean crashesHeadOn(BattleFieldElement piece) {
        if (!piece.canMove() || !piece.fits(piece.nextX(), piece.nextY())) {
            return false;
        }
        BattleFieldElement other = battlefield[piece.nextX()][piece.nextY()];
        return other.canMove() && other.nextX() == piece.x && other.nextY() == piece.y;
    }
}
