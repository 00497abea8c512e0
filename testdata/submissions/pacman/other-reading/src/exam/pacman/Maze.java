package exam.pacman;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;

public class Maze {
    private static final String NEWLINE = "\r\n";

    /** The steps played since the last configuration was loaded. */
    private static int steps;

    /** Indexed by column, then by row. */
    MazeElement[][] maze;
    int rows;
    int columns;
    String filename;
    int score;
    private int turnsLeft;
    private int lives;

    public Maze(String filename) throws IOException, MazeException {
        setFilename(filename);
        reload();
    }

    public String getFilename() {
        return filename;
    }

    public void setFilename(String filename) {
        this.filename = filename;
    }

    MazeElement getMazeElement(int row, int column) {
        return maze[column][row];
    }

    void setMazeElement(int row, int column, MazeElement element) {
        element.move(column, row);
        maze[column][row] = element;
    }

    boolean isWall(int x, int y) {
        return x < 0 || y < 0 || x >= columns || y >= rows || maze[x][y] instanceof Wall;
    }

    public void setMaze(String text) throws MazeException {
        System.out.println("loading " + text.length() + " characters");
        steps = 0;
        Ghost.eaten = 0;
        StringTokenizer tokens = new StringTokenizer(text, "|$\r\n");
        rows = Integer.parseInt(tokens.nextToken());
        columns = Integer.parseInt(tokens.nextToken());
        turnsLeft = Integer.parseInt(tokens.nextToken());
        score = Integer.parseInt(tokens.nextToken());
        lives = Integer.parseInt(tokens.nextToken());
        maze = new MazeElement[columns][rows];
        Set<Character> cast = new HashSet<>();
        for (int y = 0; y < rows; y++) {
            String line = tokens.nextToken();
            int x = 0;
            for (int i = 0; i < line.length(); i += 2) {
                for (int n = line.charAt(i) - '0'; n > 0; n--, x++) {
                    MazeElement element = element(line.charAt(i + 1));
                    if (element instanceof MobileElement && !cast.add(element.letter())) {
                        throw new MazeException("two of " + element.letter());
                    }
                    setMazeElement(y, x, element);
                }
            }
        }
        if (!cast.contains('X') || lives > 3) {
            throw new MazeException("a game needs a Pac-Man with at most three lives");
        }
        checkNotOver();
    }

    private MazeElement element(char letter) throws MazeException {
        switch (letter) {
            case ' ': return new Empty();
            case 'W': return new Wall();
            case 'd': return new Dot();
            case 'P': return new Pill();
            case 'X': return new PacMan(this);
            case 'r': case 'p': case 'c': case 'o': return new Ghost(this, letter);
            default: throw new MazeException("unknown letter " + letter);
        }
    }

    private void checkNotOver() throws MazeException {
        if (lives <= 0) {
            throw new MazeException("game over");
        }
        for (MazeElement[] column : maze) {
            for (MazeElement element : column) {
                MazeElement floor = element instanceof Ghost ? ((Ghost) element).covered : element;
                if (floor instanceof Dot || floor instanceof Pill) {
                    return;
                }
            }
        }
        throw new MazeException("the maze is cleared");
    }

    /** Every cell is a run of its own. */
    public String getMaze() {
        StringBuilder text = new StringBuilder(rows + "|" + columns + "|" + turnsLeft + "|" + score + "|" + lives + "|");
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                text.append(maze[x][y]);
            }
            text.append('$');
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return getMaze() + NEWLINE;
    }

    public void write() throws IOException {
        try (Writer out = new FileWriter(filename, true)) {
            out.write(getMaze() + NEWLINE);
        }
    }

    public void backup(String name) throws IOException {
        try (Writer out = new FileWriter(name)) {
            out.write(getMaze() + NEWLINE);
        }
    }

    public void reload() throws IOException, MazeException {
        String current = "";
        try (BufferedReader in = new BufferedReader(new FileReader(filename))) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                current = line.isEmpty() ? current : line;
            }
        }
        setMaze(current);
    }

    /** Nobody leaves the board after a meeting: the loser is back at once, and neither of the two moves on. */
    void move() throws MazeException {
        checkNotOver();
        System.out.println("step " + ++steps);
        List<MobileElement> waiting = new ArrayList<>();
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                if (maze[x][y] instanceof MobileElement) {
                    waiting.add((MobileElement) maze[x][y]);
                }
            }
        }
        while (!waiting.isEmpty()) {
            MobileElement mover = waiting.remove(0);
            if (mover.bev.facesWall() && !mover.bev.turn()) {
                continue;
            }
            MazeElement target = maze[mover.bev.getNewX()][mover.bev.getNewY()];
            if (!(target instanceof MobileElement)) {
                enter(mover, target);
            } else if (mover instanceof PacMan || target instanceof PacMan) {
                fight(mover instanceof Ghost ? mover : target);
                waiting.remove(target);
            }
        }
        turnsLeft = Math.max(0, turnsLeft - 1);
        if (turnsLeft == 0) {
            Ghost.eaten = 0;
        }
    }

    private void enter(MobileElement mover, MazeElement target) {
        MazeElement behind = null;
        if (mover instanceof Ghost) {
            behind = ((Ghost) mover).covered;
            ((Ghost) mover).covered = target;
        } else if (!(target instanceof Empty)) {
            score += target.getValue();
            turnsLeft = target instanceof Pill ? 5 : turnsLeft;
        }
        setMazeElement(mover.y, mover.x, behind == null ? new Empty() : behind);
        setMazeElement(target.y, target.x, mover);
    }

    private void fight(MazeElement ghost) {
        System.err.println("a meeting at step " + steps);
        if (turnsLeft > 0) {
            score += ghost.getValue();
            Ghost.eaten++;
        } else if (lives > 0) {
            lives--;
        }
    }
}
