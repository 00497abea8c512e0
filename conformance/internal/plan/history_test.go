package plan_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
)

func TestAHistoryKeepsWhatTheBoardLeavesOut(t *testing.T) {
	for _, c := range []struct{ game, value, want string }{
		{"invaders", `boardAfter(["2|5|1A4 $4 1G$", "move", ["put", 4, 0, "C"], "move"])`, `"2|5|2 1A1 1C$2 1G2 $"`},
		{"invaders", `boardAfter(["1|5|1 1A2 1G$", "allAlienInvert", "move"])`, `"1|5|2 1A1G1 $"`},
		{"invaders", `boardAfter(["1|3|2 1G$", "move", ["put", 1, 0, " "], ["put", 1, 0, "G"], "move"])`, `"1|3|2 1G$"`},
		{"invaders", `replyAfter(["2|3|1A2 $1G2 $", "move", "move"], "allAlienCanMove")`, `false`},
		{"invaders", `replyAfter(["1|5|4 1G$", "move"], "nextX", 3, 0)`, `2`},
		{"invaders", `boardAfter(["2|5|1A4 $4 1G$", "move", ["put", 3, 0, "A"]])`, "skipped"},
		{"pacman", `replyAfter(["3|2|0|0|3|1d1 $2 $1 1X$", "move"], "dy", 1, 1)`, `-1`},
		{"pacman", `boardAfter(["2|3|0|0|3|1X1 1d$2 1r$", ["put", 2, 1, "W"], ["put", 1, 1, "p"], "move"])`, `"2|3|0|0|3|1 1X1d$1p1 1W$"`},
		{"pacman", `replyAfter(["2|3|0|0|3|1X1 1d$1 1d1r$", "move"], "replaceable", 1, 1)`, `false`},
		{"pacman", `boardAfter(["1|3|0|0|3|1X1 1d$", ["put", 2, 0, " "]])`, "skipped"},
		{"pacman", `choice("axes")`, `"xy"`},
	} {
		if got := worksOut(t, c.game, c.value); got != c.want {
			t.Errorf("%s is %s, want %s", c.value, got, c.want)
		}
	}
}

// worksOut returns the value of a constant in an edition of a game.
func worksOut(t *testing.T, game, value string) string {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	must(os.WriteFile(filepath.Join(dir, assignment.ManifestFile), []byte("extends = '"+game+"'\n"), 0o600))
	must(os.WriteFile(filepath.Join(dir, "own.txtar"), []byte("method structure\ncheck own 'Own.'\nwant show() == "+value+"\n"), 0o600))
	a, err := assignment.Load(os.DirFS("../../assignments"), dir)
	must(err)
	p, err := plan.New(t.Context(), a, options.Options{}, nil)
	must(err)
	defer p.Close()
	made, err := p.NewPlan(p.FirstReading())
	must(err)
	s, err := made.Maker.Make(p.Suites[len(p.Suites)-1].Checks[0].Cases[0], nil, script.NoCell, nil)
	if script.AsSkip(err) != nil {
		return "skipped"
	}
	must(err)
	return s.Statements[0].Operands[0].String()
}
