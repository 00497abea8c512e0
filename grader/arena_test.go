package grader

import (
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/treasure"
	"github.com/trenta/trenta/testdata/testenv"
)

func playTournament(t *testing.T, assignment string, o Tournament, players ...string) *Ranking {
	t.Helper()
	a, err := conformance.Load(assignment)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range players {
		o.Entries = append(o.Entries, Entry{Player: p})
	}
	r, err := o.Play(t.Context(), a)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func javaPlayer(t *testing.T, name, play string) string {
	dir := filepath.Join(t.TempDir(), name+".java")
	writeTestFile(t, dir, "package mp.game; public class "+name+" implements Player { public void play(Console c) {"+play+"} }")
	return dir
}

func TestNoPlayerSpoilsAMatch(t *testing.T) {
	testenv.NeedLong(t)
	needsJDK(t)
	const wander = "while (true) c.move(Dir.values()[(int) (4 * Math.random())]);"
	players := []string{"mapper",
		javaPlayer(t, "Hangs", "c.move(Dir.UP); while (true) java.util.concurrent.locks.LockSupport.park();"),
		javaPlayer(t, "Burns", "c.move(Dir.UP); while (true) Thread.onSpinWait();"),
		javaPlayer(t, "Exits", "c.move(Dir.UP); System.exit(1);"),
		javaPlayer(t, "Floods", "for (int i = 0; i < 8; i++) new Thread(() -> {"+wander+"}).start();"),
		javaPlayer(t, "Broken", "not Java"),
	}
	quick, o := quickEdition(t), Tournament{Matches: 5, Rows: 15, Cols: 15, Seats: 5, Options: conformance.Options{Seed: 1}}
	t.Run("lock step", func(t *testing.T) {
		r := playTournament(t, quick, o, players...)
		if len(r.LeftOut) != 1 || !strings.Contains(r.LeftOut[0].Reason, "Broken.java:1: error") || r.Drawn > 0 {
			t.Errorf("%d matches are drawn, and these are left out: %+v", r.Drawn, r.LeftOut)
		}
		for _, s := range r.Standings {
			kind := map[string]string{"Hangs.java": "timeout", "Burns.java": "timeout", "Exits.java": "exit"}[s.Name]
			if (s.Fault == nil) != (kind == "") || s.Fault != nil && s.Fault.Kind != kind || s.Forfeited != (kind == "timeout") || s.Played != 5 {
				t.Errorf("%+v, with the fault %+v", s, s.Fault)
			}
		}
	})
	t.Run("real time", func(t *testing.T) {
		o.Frame, o.Replay, o.Frames, o.Rows, o.Cols = 5*time.Millisecond, 1, 60, 41, 41
		r := playTournament(t, "treasure-player", o, players[:5]...)
		for _, s := range r.Standings {
			if stuck := s.Name == "Hangs.java" || s.Name == "Burns.java"; stuck && s.Missed == 0 {
				t.Errorf("the match waited for %s", s.Name)
			}
		}
		g, was, steps := treasure.New(), map[string]engine.Point{}, 0
		for frame, shot := range r.Results[0].Film {
			c, err := g.Spec().Format.Parse(shot.Config)
			if err != nil {
				t.Fatal(err)
			}
			for seat, name := range shot.Players {
				p := g.(engine.Arena).Where(c, seat)
				if far := math.Hypot(float64(p.X-was[name].X), float64(p.Y-was[name].Y)); frame > 0 && far > 2 {
					t.Errorf("in frame %d %s goes from %v to %v", frame, name, was[name], p)
				} else if frame > 0 && far > 0 && name == "mapper" {
					steps++
				}
				was[name] = p
			}
		}
		if steps == 0 {
			t.Error("the mapper never moved")
		}
	})
}
