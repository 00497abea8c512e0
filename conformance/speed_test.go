package conformance

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

func searchSample(t testing.TB, game, sample string, o Options, games int, progress func(int) bool) (*Search, string) {
	t.Helper()
	requireJavac(t)
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("../testdata/submissions", game, sample))); err != nil {
		t.Fatal(err)
	}
	a, err := Load(game)
	if err != nil {
		t.Fatal(err)
	}
	e, err := NewExaminer(t.Context(), a, o)
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	found, err := e.Search(t.Context(), dir, games, progress)
	if err != nil {
		t.Fatal(err)
	}
	if found.Counterexample != nil || found.Games != games {
		t.Fatalf("a false alarm after %d games: %+v", found.Games, found.Counterexample)
	}
	return found, dir
}

func TestNoFalseAlarmOnTheJavaSamples(t *testing.T) {
	testenv.NeedLong(t)
	for _, game := range []string{"invaders", "pacman"} {
		for _, sample := range []string{"correct", "other-reading"} {
			t.Run(game+"/"+sample, func(t *testing.T) {
				t.Parallel()
				searchSample(t, game, sample, Options{Seed: 3}, 3000, nil)
			})
		}
	}
}

// BenchmarkNoFalseAlarm plays 100,000 games on each correct sample, and fails on any finding.
func BenchmarkNoFalseAlarm(b *testing.B) {
	python := Options{Stdio: "python3 main.py"}
	run := func(game, sample string, o Options) {
		b.Run(game+"/"+sample, func(b *testing.B) {
			for b.Loop() {
				o.Seed++
				searchSample(b, game, sample, o, 100_000, nil)
			}
		})
	}
	for _, game := range []string{"invaders", "pacman"} {
		run(game, "correct", Options{})
		run(game, "other-reading", Options{})
		run(game, "python", python)
		run(game, "c", Options{Build: "cc -O2 -o prog main.c", Stdio: "./prog"})
		run(game, "go", Options{Build: "go build -o prog main.go", Stdio: "./prog"})
	}
	for _, game := range []string{"chase", "treasure", "hunt"} {
		run(game, "python", python)
	}
}

// plainLoop makes the calls of a search with nothing round them, and prints its moves a second.
const plainLoop = `
import java.nio.file.*;
import java.util.*;

public class Loop {
    public static void main(String[] args) throws Exception {
        List<String[]> games = new ArrayList<>();
        for (String line : Files.readAllLines(Paths.get(args[0]))) {
            games.add(line.split("\t"));
        }
        long moves = 0, read = 0, began = System.nanoTime();
        for (String[] g : games) {
            BattleField game = new BattleField(Integer.parseInt(g[0]), Integer.parseInt(g[1]));
            game.setBattleField(g[2]);
            read += game.getBattleField().length();
            for (int n = Integer.parseInt(g[3]); n > 0; n--, moves++) {
                game.move();
                read += game.getBattleField().length();
            }
        }
        System.out.println(moves * 1e9 / (System.nanoTime() - began) + " " + read);
    }
}`

// BenchmarkFuzz reports the moves a second of a search as a ratio to those of a
// plain Java loop over games from the same generator. Neither counts compiling. The target is 0.5.
func BenchmarkFuzz(b *testing.B) {
	const games = 300_000
	for b.Loop() {
		var began, ended time.Time
		found, dir := searchSample(b, "invaders", "correct", Options{Seed: 1}, games, func(int) bool {
			ended = time.Now()
			if began.IsZero() {
				began = ended
			}
			return true
		})
		a, _ := Load("invaders")
		trials, err := fuzz.NewGenerator(&fuzz.Referee{Spec: a.Spec, Game: a.loaded.Game}, 1).Next(b.Context(), "move", games)
		if err != nil {
			b.Fatal(err)
		}
		var lines strings.Builder
		for _, t := range trials {
			fmt.Fprintf(&lines, "%d\t%d\t%s\t%d\n", t.Case.Config.Rows, t.Case.Config.Cols, t.Frames[0].Shown, len(t.Frames)-1)
		}
		for name, text := range map[string]string{"games.txt": lines.String(), "Loop.java": plainLoop} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
				b.Fatal(err)
			}
		}
		var out []byte
		for _, cmd := range []*exec.Cmd{exec.Command("javac", "Loop.java"), exec.Command("java", "Loop", "games.txt")} {
			cmd.Dir = dir
			if out, err = cmd.CombinedOutput(); err != nil {
				b.Fatalf("%v: %s", err, out)
			}
		}
		var plain float64
		if _, err := fmt.Sscan(string(out), &plain); err != nil {
			b.Fatal(err)
		}
		speed := float64(found.Moves) / ended.Sub(began).Seconds()
		b.ReportMetric(speed, "fuzz-moves/s")
		b.ReportMetric(plain, "plain-moves/s")
		b.ReportMetric(speed/plain, "fuzz/plain")
	}
}
