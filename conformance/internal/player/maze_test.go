package player

import (
	"math/rand"
	"os"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A plodder is the slowest player that keeps a map: it searches depth first, tries
// every way of every cell, and begins again when it has been everywhere. Without
// retry it takes every collision for a wall, and so gives up instead.
type plodder struct {
	retry    bool
	tried    map[engine.Point]int
	here     engine.Point
	back     []int
	last     int
	retreats bool
}

func (p *plodder) Move(seen string) string {
	beyond := func(way int) engine.Point {
		return engine.Point{X: p.here.X + []int{0, 1, 0, -1}[way], Y: p.here.Y + []int{-1, 0, 1, 0}[way]}
	}
	switch {
	case seen == "":
		p.tried = map[engine.Point]int{}
	case seen == engine.Go && p.retreats && len(p.back) > 0:
		p.here, p.back = beyond(p.last), p.back[:len(p.back)-1]
	case seen == engine.Go:
		p.here, p.back = beyond(p.last), append(p.back, (p.last+2)%4)
	}
	for {
		way := p.tried[p.here]
		p.tried[p.here]++
		p.retreats = way >= 4
		switch {
		case !p.retreats && p.tried[beyond(way)] > 0:
			continue
		case !p.retreats:
			p.last = way
		case len(p.back) > 0:
			p.last = p.back[len(p.back)-1]
		case p.retry:
			clear(p.tried)
			continue
		default:
			return ""
		}
		return "URDL"[p.last : p.last+1]
	}
}

// TestMazesTellSkillFromLuck plays the suites' own mazes under many seeds.
func TestMazesTellSkillFromLuck(t *testing.T) {
	a, err := assignment.Load(os.DirFS("../../assignments"), "treasure-player")
	if err != nil {
		t.Fatal(err)
	}
	suites, err := a.Suites()
	if err != nil {
		t.Fatal(err)
	}
	arena := a.Arena()
	// lost counts the mazes of a method in which a player misses the budget, up to enough of them.
	lost := func(name, method string, seed int64, enough int) (n int) {
		r := rand.New(rand.NewSource(seed))
		for c := range suite.Cases(suites) {
			if c.Suite.Methods[0] != method {
				continue
			}
			for _, z := range mazes(arena, c.Match, r) {
				p := arena.Player(name, r)
				if p == nil {
					p = &plodder{retry: name == "plodder"}
				}
				b, err := z.play(a.Game, arena, func(seen string) (string, *fuzz.Fault, error) { return p.Move(seen), nil, nil })
				if err != nil {
					t.Fatal(err)
				}
				if b.last() != engine.Win {
					n++
					if n == enough {
						return n
					}
				}
			}
		}
		return n
	}
	for name, loses := range map[string]string{"mapper": "", "plodder": "", "right-hand": "cycles", "trusting": "crowd", "random": "perfect cycles crowd"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, method := range []string{"perfect", "cycles", "crowd"} {
				for seed := range int64(25) {
					// Several lost mazes under every seed leave a wide margin against luck.
					if n, must := lost(name, method, seed, 3), strings.Contains(loses, method); must && n < 3 || !must && n > 0 {
						t.Errorf("%s, seed %d: it lost %d mazes", method, seed, n)
					}
				}
			}
		})
	}
}

func TestABlockerStandsForItsFramesAndGoes(t *testing.T) {
	a, err := assignment.Load(os.DirFS("../../assignments"), "treasure-player")
	if err != nil {
		t.Fatal(err)
	}
	corridor, err := a.Spec.Format.Parse("3|9|0|1,7|1,1,GO|9W$1W7 1W$9W$")
	if err != nil {
		t.Fatal(err)
	}
	z := maze{start: corridor, waits: []int{0, 0, 0}, blocking: 3, frames: 20}
	b, err := z.play(a.Game, a.Arena(), func(string) (string, *fuzz.Fault, error) { return "R", nil, nil })
	// None takes a cell that another has had, or the treasure's.
	const want = "COLLISION COLLISION COLLISION GO COLLISION COLLISION COLLISION GO WIN"
	if err != nil || strings.Join(b.seen, " ") != want {
		t.Errorf("the player saw %v (%v), want %s", b.seen, err, want)
	}
}

func TestMistakesInMatches(t *testing.T) {
	for lines, want := range map[string]string{
		"mazes 3 of 7x7":                               "assert nothing",
		"wins within 8 frames a cell":                  "follows a line such as",
		"mazes 3 of 9x9 to 7x7":                        "the smaller size first",
		"mazes 3 by 7x7":                               "usage: mazes",
		"mazes 3 of 7x7\nwith 5 to 2 cycles":           "the smaller first",
		"mazes 3 of 7x7\nwins within 0 frames a cell":  "N from 1",
		"mazes 3 of 7x7\nwins within 8 frames a board": "usage: wins",
		"mazes 3 of 7x7\nstops after GO":               "usage: stops",
	} {
		_, err := suite.Read([]suite.Source{{Path: "s.txtar", Text: "method m\ncheck c 'words'\n" + lines + "\n"}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", lines, err, want)
		}
	}
}
