package fuzz_test

import (
	"slices"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
	"github.com/trenta/trenta/fuzz"
)

func referee(game string) *fuzz.Referee {
	g := games.Named(game)
	return &fuzz.Referee{Spec: g.Spec(), Game: g}
}

// moves returns a case of n moves without input.
func moves(t *testing.T, r *fuzz.Referee, config string, n int) fuzz.Case {
	t.Helper()
	c, err := r.Spec.Format.Parse(config)
	if err != nil {
		t.Fatal(err)
	}
	return fuzz.Case{Config: c, Steps: slices.Repeat([]engine.Request{{Name: "move"}}, n)}
}

func prepare(t *testing.T, r *fuzz.Referee, c fuzz.Case) *fuzz.Trial {
	t.Helper()
	trials, err := r.Prepare(t.Context(), []fuzz.Case{c})
	if err != nil {
		t.Fatal(err)
	}
	return trials[0]
}

// transcript answers each request with ok and the show after it with the next
// text. A text that names a kind of fault is that fault instead.
func transcript(shown ...string) *fuzz.Transcript {
	var t fuzz.Transcript
	for _, text := range shown {
		switch kind := fuzz.FaultKind(text); kind {
		case fuzz.Exception, fuzz.Timeout, fuzz.Exit:
			t.Replies = append(t.Replies, fuzz.Reply{Fault: &fuzz.Fault{Kind: kind}}, fuzz.Reply{})
		default:
			t.Replies = append(t.Replies, fuzz.Reply{}, fuzz.Reply{Text: text})
		}
	}
	return &t
}

func TestCompare(t *testing.T) {
	const start, even, edges = "1|3|1G2 $", "1|4|4 $", "2|3|1A1 1A$1G2 $"
	r := referee("invaders")
	for _, c := range []struct {
		name   string
		shown  []string // after the load, which is of the first, and after each move
		strict bool
		rule   string // of the finding, if any
		steps  int
	}{
		{"right", []string{start, "1|3|1 1G1 $", "1|3|2 1G$"}, true, "", 0},
		{"other runs", []string{start, "1|3|1 1G1 $", "1|3|1 1 1G$"}, true, "", 0},
		{"line ends", []string{start, "1|3|1 1G1 $\r\n"}, true, "", 0},
		{"wrong second step", []string{start, "1|3|1 1G1 $", "1|3|1 1G1 $"}, true, "gun-moves", 2},
		{"the most specific rule", []string{"1|3|2 1G$", "1|3|2 1G$"}, true, "gun-turns", 1},
		{"no configuration", []string{start, "banana"}, false, "show", 1},
		{"bad grammar", []string{"1|12|1G9 2 $", "1|12|1 1G10 $"}, true, "show", 1},
		{"bad grammar forgiven", []string{"1|12|1G9 2 $", "1|12|1 1G10 $"}, false, "", 0},
		{"exception", []string{start, "exception"}, true, "gun-moves", 1},
		{"another reading of an open point", []string{even, "1|4|1 1G2 $"}, true, "", 0},
		{"unfair exception at an open point", []string{even, "exception"}, true, "play-goes-on", 1},
		{"fair exception", []string{edges, "exception"}, true, "", 0},
		{"fair exit", []string{edges, "exit"}, true, "", 0},
		{"a hang is never fair", []string{edges, "timeout"}, true, "nothing-created", 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			trial := prepare(t, r, moves(t, r, c.shown[0], len(c.shown)-1))
			f, err := r.Compare(t.Context(), trial, transcript(c.shown...), c.strict)
			if err != nil {
				t.Fatal(err)
			}
			rule, steps := "", 0
			if f != nil {
				rule, steps = f.Rule(r.Spec).Name, f.Steps()
			}
			if rule != c.rule || steps != c.steps {
				t.Errorf("got %q at step %d, want %q at step %d", rule, steps, c.rule, c.steps)
			}
		})
	}
}
