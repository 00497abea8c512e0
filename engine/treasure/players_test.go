package treasure

import (
	"math/rand"
	"testing"

	"github.com/trenta/trenta/engine"
)

// race returns the frames that the players need until one wins, or limit+1. While
// blocked says so, the first player's move fails as if someone stood in the way.
func race(t *testing.T, c *engine.Config, r *rand.Rand, limit int, blocked func(frame int, passable bool) bool, names ...string) int {
	t.Helper()
	g := New().(game)
	if err := g.spec.Format.Legal(c); err != nil {
		t.Fatal(err)
	}
	s, _ := g.Start(c, engine.Options{})
	var players []engine.Player
	for _, name := range names {
		players = append(players, g.Player(name, r))
	}
	seen, moves := make([]string, len(names)), make([]string, len(names))
	for frame := 1; frame <= limit; frame++ {
		for i, p := range players {
			moves[i] = p.Move(seen[i])
		}
		stopped := blocked != nil && blocked(frame, passable(c, s.Config().Values[playersField].Points[0], moves[0][0]))
		if stopped {
			moves[0] = ""
		}
		if _, err := s.Step(g.Frame(moves, false)); err != nil {
			t.Fatal(err)
		}
		for i := range seen {
			seen[i] = g.Sees(s.Config(), i)
		}
		if ended(s.Config()) {
			if move := players[0].Move(seen[0]); move != "" {
				t.Fatalf("%s answers %s with %q", names[0], seen[0], move)
			}
			return frame
		}
		if stopped {
			seen[0] = collision
		}
	}
	return limit + 1
}

// twoBlockers each close an open way for three frames, the first that is tried after a random moment.
func twoBlockers(r *rand.Rand, cells int) func(int, bool) bool {
	from, until, left := r.Intn(cells), 0, 2
	return func(frame int, passable bool) bool {
		if passable && left > 0 && frame >= max(from, until) {
			left, until, from = left-1, frame+3, frame+r.Intn(2*cells)
		}
		return passable && frame < until
	}
}

func TestBudgets(t *testing.T) {
	for _, test := range []struct {
		name, player  string
		cycles, crowd bool
		perCell       int
		always        bool
	}{
		{"perfect", "mapper", false, false, 8, true},
		{"cycles", "mapper", true, false, 8, true},
		{"crowd", "mapper", false, true, 16, true},
		{"crowd with cycles", "mapper", true, true, 16, true},
		{"perfect", "right-hand", false, false, 8, true},
		{"cycles", "right-hand", true, false, 8, false},
		{"perfect", "random", false, false, 8, false},
	} {
		t.Run(test.player+" "+test.name, func(t *testing.T) {
			r, late, worst := rand.New(rand.NewSource(1)), 0, 0.0
			for range 400 {
				down, across, cycles := 1+r.Intn(11), 2+r.Intn(14), 0
				cells := down * across
				if test.cycles {
					cycles = 1 + r.Intn(cells)
				}
				var blocked func(int, bool) bool
				if test.crowd {
					blocked = twoBlockers(r, cells)
				}
				frames := race(t, New().(game).Field(r, 2*down+1, 2*across+1, cycles, 1), r, test.perCell*cells, blocked, test.player)
				worst = max(worst, float64(frames)/float64(cells))
				if frames > test.perCell*cells {
					late++
				}
			}
			t.Logf("at most %.1f frames a cell", worst)
			if (late == 0) != test.always {
				t.Errorf("over the budget in %d of 400 mazes", late)
			}
		})
	}
}

func TestMappersDoNotJam(t *testing.T) {
	r := rand.New(rand.NewSource(1))
	const limit = 60 * 5 * 7
	for i := range 200 {
		if race(t, New().(game).Field(r, 11, 15, 0, 4), r, limit, nil, "mapper", "mapper", "mapper", "mapper") > limit {
			t.Errorf("nobody wins maze %d", i)
		}
	}
}

func TestFrameTakesOnlyDirections(t *testing.T) {
	if got := New().(game).Frame([]string{"U", "", "UR", "!", "L"}, true); got != "U---L!" {
		t.Errorf("the input is %q", got)
	}
}
