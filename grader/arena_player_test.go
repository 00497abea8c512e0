package grader

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
	"github.com/trenta/trenta/testdata/testenv"
)

const mapperFile = "mp/game/Mapper.java"

// quickEdition is treasure-player with few mazes, and little patience.
func quickEdition(t *testing.T) string {
	dir := edition(t, "treasure-player", "[limits]\ncall_seconds = 0.7\n")
	for method, cases := range map[string]string{
		"perfect": "mazes 4 of 7x7 to 11x11\nwins within 8 frames a cell",
		"cycles":  "mazes 2 of 9x9\nwith 3 cycles\nwins within 8 frames a cell",
		"crowd":   "mazes 8 of 9x9\nwith 2 blockers for 3 frames\nwins within 16 frames a cell",
		"stops":   "mazes 2 of 5x5\nstops after WIN\nmazes 16 of 7x7\nstops after GAME_OVER",
	} {
		writeTestFile(t, filepath.Join(dir, method+".txtar"), "method "+method+"\ncheck rule 'It holds.'\n"+cases+"\n")
	}
	return dir
}

func wantLosses(t *testing.T, r *Result, methods string, words ...string) {
	t.Helper()
	report := strings.Join(strings.Fields(fullReport(r)), " ")
	if got := strings.Join(losses(r), " "); got != methods {
		t.Errorf("it loses %q, want %q:\n%s", got, methods, fullReport(r))
	}
	resulttest.SaysInOrder(t, report, words...)
	for _, m := range r.Methods {
		for _, f := range m.Failures {
			if m.Name != "structure" && f.Boards.Before == nil {
				t.Errorf("%s fails without a board", m.Name)
			}
		}
	}
}

func TestSamplePlayers(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	g := javaGrader(t, "treasure-player", conformance.Options{})
	for sample, want := range map[string][]string{
		"mapper":      {""},
		"right-hand":  {"cycles", "repeats the same moves"},
		"never-stops": {"stops", "play does not return"},
		"random":      {"perfect cycles crowd", "still searching"},
	} {
		t.Run(sample, func(t *testing.T) {
			wantLosses(t, gradePath(t, g, filepath.Join(samples, "treasure-player", sample)), want[0], want[1:]...)
		})
	}
}

func TestPlayersHabitsAndBugs(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	const (
		move  = "State state = console.move(Dir.values()[way]);"
		begin = "this.console = console;"
		end   = "explore(0, 0);\n        }"
		node  = "return new Circle(10, Color.DARKORANGE);"
		games = "perfect cycles crowd"
	)
	g := javaGrader(t, quickEdition(t), conformance.Options{})
	for name, test := range map[string]struct{ old, new, loses, says string }{
		"lets a frame pass": {begin, begin + "console.move(null);", "", ""},
		"moves on another thread": {move, `java.util.concurrent.ExecutorService e = java.util.concurrent.Executors.newSingleThreadExecutor(); State state;
			try { state = e.submit(() -> console.move(Dir.values()[way])).get(); } catch (Exception x) { throw new IllegalStateException(x); }`, "", ""},
		"plays on after play":    {"while (!over) {\n            visited.clear();\n            " + end, "new Thread(() -> { while (!over) { visited.clear(); explore(0, 0); } }).start();", "", ""},
		"moves after the end":    {end, end + "console.move(Dir.UP);", "", ""},
		"getNode throws":         {node, `throw new IllegalStateException("no picture");`, "structure", "no picture"},
		"no plain constructor":   {"private boolean over;", "private boolean over; Mapper(int n) {}", "structure stops " + games, "no constructor without arguments"},
		"exits at the end":       {end, end + "System.exit(0);", "stops", "System.exit"},
		"spins at the end":       {end, end + "while (over) { Thread.onSpinWait(); }", "stops", "Mapper.play (mp/game/Mapper.java:"},
		"deaf on the way back":   {"while (!over && !back)", "while (!back)", "stops", "play does not return"},
		"takes players for wall": {end, "explore(0, 0); break; }", "crowd", "another player stood in its way"},
		"throws in a large maze": {"visited.add(List.of(row, col));", `visited.add(List.of(row, col)); if (visited.size() > 5) throw new IllegalStateException("full");`, games, "IllegalStateException: full"},
		"never moves":            {begin, begin + "while (!over) { Thread.onSpinWait(); }", "stops " + games, "did not finish within"},
		"lacks a stub":           {node, "Circle c = new Circle(); c.setViewOrder(1); return c;", "structure stops " + games, "stubs"},
	} {
		t.Run(name, func(t *testing.T) {
			wantLosses(t, gradePath(t, g, patched(t, "treasure-player/mapper", edit{mapperFile, test.old, test.new})), test.loses, test.says)
		})
	}
}

func TestWhichClassPlays(t *testing.T) {
	t.Parallel()
	g := javaGrader(t, quickEdition(t), conformance.Options{})
	dir := patched(t, "treasure-player/mapper")
	writeTestFile(t, filepath.Join(dir, "mp/game/Attempt.java"), "package mp.game; public class Attempt implements Player { public void play(Console c) {} }")
	writeTestFile(t, filepath.Join(dir, "mp/game/HPlayer.java"), "package mp.game; public class HPlayer implements Player { Unfinished business; }")
	wantLosses(t, gradePath(t, g, dir), "", "HPlayer.java was left out", "mp.game.Mapper was taken for the player, not mp.game.Attempt")

	dir = t.TempDir()
	writeTestFile(t, filepath.Join(dir, "Lost.java"), "class Lost {}")
	wantLosses(t, gradePath(t, g, dir), "structure stops perfect cycles crowd", "no class implements mp.game.Player")
}

// The class files come with their own Player, without JavaFX or the picture, and beside the source of an example.
func TestPlayerAsClassFiles(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	g, dir := javaGrader(t, quickEdition(t), conformance.Options{Only: []string{"structure", "perfect"}}), t.TempDir()
	javac := exec.Command("javac", "-J-XX:TieredStopAtLevel=1", "-d", dir, "-sourcepath", "../conformance/assignments/treasure-player/support",
		samples+"/treasure-player/right-hand/mp/game/WallFollower.java")
	if out, err := javac.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	if err := os.RemoveAll(filepath.Join(dir, "javafx")); err != nil {
		t.Fatal(err)
	}
	writeTestFile(t, filepath.Join(dir, "RPlayer.java"), "package mp.game; public class RPlayer implements Player { public void play(Console c) {} }")
	wantLosses(t, gradePath(t, g, dir), "", "the class files were used")
}
