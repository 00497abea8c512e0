package sample;

import static java.lang.Math.abs;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Never run: it is compiled to warm the compiler, so it uses a little of all that a course project does.
 *
 * @author trenta
 */
public class Sample implements Iterable<Item>, Cloneable {
    private static final String SEPARATOR = "|" + 1;
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    private static long count;
    private final Map<String, List<Item>> shelves = new HashMap<>();
    protected Item[][] grid;

    static {
        count = 1L << 3;
    }

    public Sample(String file) throws IOException {
        this(2, 3);
        try (BufferedReader in = new BufferedReader(new FileReader(file)); Scanner words = new Scanner(in)) {
            for (String line; (line = in.readLine()) != null;) {
                grid[0][0] = new Box(Integer.parseInt(line.split("\\|")[0].trim()), words.nextInt());
            }
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            throw new BadShelf("bad line: " + e.getMessage());
        } finally {
            count++;
        }
    }

    Sample(int rows, int columns) {
        grid = new Item[rows][columns];
    }

    @SuppressWarnings("unchecked")
    <T extends Comparable<? super T>> T largest(Collection<? extends T> all, Object... more) {
        T best = more.length > 0 ? (T) more[0] : null;
        for (T one : all) {
            best = best == null || one.compareTo(best) > 0 ? one : best;
        }
        return best;
    }

    synchronized int move(Side side, char key) {
        int total = 0;
        rows:
        for (int r = 0; r < grid.length; r++) {
            int c = grid[r].length - 1;
            do {
                if (grid[r][c] instanceof Box && !((Box) grid[r][c]).isEmpty()) {
                    total += abs(STEPS[r % 4][0] - c) * 2.5;
                    continue rows;
                }
            } while (--c >= 0 && Character.isDigit(key));
        }
        switch (side) {
            case LEFT:
                total = -total;
                break;
            default:
                assert total >= 0 : "negative";
        }
        switch (String.valueOf(key)) {
            case "a":
                return new Random().nextInt(total);
            default:
                while (total > 9) {
                    total /= 2;
                }
        }
        Integer boxed = total;
        return boxed++ + largest(Arrays.asList(1, 2), 3);
    }

    void write(String file, Predicate<Item> wanted) throws IOException {
        var items = new ArrayList<Item>();
        shelves.forEach((name, shelf) -> items.addAll(shelf));
        items.sort(Comparator.comparingInt(Item::weight).reversed());
        String text = items.stream().filter(i -> wanted.test(i)).map(Object::toString).collect(Collectors.joining(","));
        Files.write(Paths.get(file), text.getBytes(StandardCharsets.UTF_8));
        PrintWriter out = new PrintWriter(new FileWriter(new File(file), true));
        out.println(String.format("%d %s", count, Sample.class.getName()));
        out.close();
        System.out.println(text + SEPARATOR + 'x');
    }

    @Override
    public Iterator<Item> iterator() {
        final int last = grid.length;
        return new Iterator<>() {
            private int next;

            public boolean hasNext() {
                return next < last;
            }

            public Item next() {
                return grid[next++][0];
            }
        };
    }

    @Override
    @Deprecated
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (Item[] row : grid) {
            text.append(row.length).append(row[0] == null ? "" : row[0]).append((char) ('#' + 1));
        }
        return text.toString();
    }

    enum Side { LEFT, RIGHT }

    @FunctionalInterface
    interface Weighed {
        int weight();

        default boolean isEmpty() {
            return weight() == 0;
        }
    }
}

abstract class Item implements Sample.Weighed, Comparable<Item> {
    protected int x;

    Item(int x) {
        this.x = x;
    }

    public int compareTo(Item other) {
        return Objects.hash(x) - other.x;
    }
}

class Box extends Item {
    Box(int x, int y) {
        super(x * y);
    }

    public int weight() {
        return super.x;
    }
}

class BadShelf extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadShelf(String message) {
        super(message);
    }
}
