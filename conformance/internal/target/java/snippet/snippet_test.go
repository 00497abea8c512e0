package snippet

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/testdata/testenv"
)

// secretive keeps from a caller all that the adapter can still reach.
const secretive = `package game;
import java.util.*;
class Piece { public String toString() { return "p"; } }
class Gun extends Piece { private int heading = 1; int turn() { return 7; } }
class Shot extends Piece { private int heading = 2; }
enum Way { UP }
class Board {
    private Piece[][] cells = {{new Gun(), new Shot()}};
    private static String name;
    private Board(String name) { Board.name = name; }
    private int sum(int[][] rows, Way way, char c) { return rows[1][0] + way.ordinal() + c; }
    static String all(List<List<Character>> a, Set<Long> b, Map<Way, int[]> c, ArrayList<String[]> d, Stack<Double> e, byte f) {
        a.get(0).add('z');
        return "" + a + b + c.get(Way.UP)[0] + d.get(0)[1] + e + f;
    }
    static void sort(int[] a) { Arrays.sort(a); }
    static void sort(String[] a) {}
    static void echo(java.math.BigInteger n) { System.out.println(n + new Scanner(System.in).nextLine()); }
    void put(int x, Piece piece) { cells[0][x] = piece; }
}`

func TestSnippetsCompileAndDoWhatTheStatementsDo(t *testing.T) {
	testenv.NeedLong(t)
	testenv.Need(t, "javac")
	dir := t.TempDir()
	run := func(source, text string, command ...string) string {
		if err := os.WriteFile(filepath.Join(dir, source), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s\n%s", err, out, text)
		}
		return strings.ReplaceAll(string(out), "\r", "")
	}
	run("Board.java", secretive, "javac", "-J-XX:TieredStopAtLevel=1", "-d", ".", "Board.java")
	types, err := ReadTypes(dir)
	if err != nil {
		t.Fatal(err)
	}
	var body, want string
	for _, c := range [][2]string{
		{`b = new Board(file("a.txt", "é\"\n")); length(b.cells[0])`, "2"},
		{`b = new Board(absent("a.txt")); Board.name`, "debug-a.txt"},
		{`b = new Board("x"); b.name = "y"; b.name + 1`, "y1"},
		{`file("b.txt", "1|2|x"); number(part(read("b.txt"), 1)) - 5`, "-3"},
		{`e = new Board("").cells[0][1]; e.heading`, "2"},
		{`e = new Board("").cells[0][0]; [e.turn(), pick(e.heading, 1, "a", "b")]`, "7, 1"},
		{`e = new Gun(); e = new Shot(); e.heading`, "2"},
		{`new Board("").sum([[1], [2]], "UP", "a")`, "99"},
		{`b = new Board(""); encode(grid(1, 2, pick(b.cells[y][x], Gun, "G", "s")), "?")`, "pp"},
		{`b = new Board(""); s = cells("1|2|1s1G$"); grid(1, 2, b.put(x, pick(s[y][x], "G", new Gun(), new Shot()))); b.cells[0][0].heading`, "2"},
		{`b = new Board(""); b.put(0, pick(b.cells[0][1], Shot, new Shot(), new Gun())); b.cells[0][0].heading`, "2"},
		{`Board.all([["a", null]], [1], {"UP": [2]}, [["b", null]], [3], 4)`, "[[a, null, z]][1]2null[3.0]4"},
		{`a = [3, 2, 1]; a[0] = 0; Board.sort(a); a[0] = 5; a`, "[5, 1, 2]"},
		{`printed(typed("x", Board.echo(123456789012345678901234567890)))`, "123456789012345678901234567890x"},
		{`attempt((b = new Board("x"); n = b.sum([[1], [2]], "UP", "a"); b.put(9, null))); new Board("y"); b.name + n`, "y99"},
		{`file("long.txt", "` + strings.Repeat("x", 70000) + `|7"); number(part(read("long.txt"), 1))`, "7"},
		{`attribute(Gun, "heading")`, "private int game.Gun.heading"},
		{`Gun`, "class game.Gun extends class game.Piece"},
	} {
		code, err := expr.Parse(c[0])
		if err != nil {
			t.Fatal(err)
		}
		s := Write(types, []*expr.Node{code}, Options{Print: true})
		body, want = body+"{\n"+strings.Join(s.Lines, "\n")+"\n}\n", want+c[1]+"\n"
	}
	source := "package game; class Main { public static void main(String[] args) throws Exception {\n" + body + "} }"
	run("Main.java", source, "javac", "-J-XX:TieredStopAtLevel=1", "-cp", ".", "-d", ".", "Main.java")
	if got := run("Main.java", source, "java", "-cp", ".", "game.Main"); got != want {
		t.Errorf("it prints\n%s\nand not\n%s\n%s", got, want, source)
	}
}
