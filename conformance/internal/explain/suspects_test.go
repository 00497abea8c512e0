package explain_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/mutate"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/testdata/testenv"
)

func TestSuspects(t *testing.T) {
	testenv.NeedLong(t)
	testenv.Need(t, "javac")
	const solution, file, right = samples + "invaders/correct", "Gun.java", "return x == cols - 1 ? SINISTRA : direction;"
	lines := strings.Split(string(must(os.ReadFile(filepath.Join(solution, file)))(t)), "\n")
	i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, right) })
	slip := mutate.Change{File: file, Line: i + 1, Old: lines[i], New: strings.Replace(lines[i], "- 1", "+ 1", 1)}

	a := must(assignment.Load(os.DirFS("../../assignments"), "invaders"))(t)
	e := must(exam.New(t.Context(), a, options.Options{Seed: 1, Jobs: 1, Only: []string{"BattleFieldElement.nextX"}}))(t)
	defer e.Close()
	with := examineChanged(t, e, solution, slip)
	want := verdict.Suspect{File: file, Line: slip.Line, Text: strings.TrimSpace(slip.New)}
	if len(with.Suspects) == 0 || with.Suspects[0] != want {
		t.Errorf("the suspects are %v, want %v first", with.Suspects, want)
	}

	checksum := e.Planner().Checksum("")
	a.Manifest.Suspects = new(false)
	with.Suspects, with.Methods[0].Suspects = nil, nil
	if without := examineChanged(t, e, solution, slip); !reflect.DeepEqual(without, with) || e.Planner().Checksum("") != checksum {
		t.Errorf("turning suspects off must take them away, and change nothing else: got %+v, want %+v", without, with)
	}

	a.Manifest.Suspects = nil
	for _, s := range e.Planner().Suites {
		s.Hidden = true
	}
	if v := examineChanged(t, e, solution, slip); v.Next == "" || v.Suspects != nil {
		t.Errorf("a hidden failure gave the next method %q and the suspects %v, want a method and no lines", v.Next, v.Suspects)
	}
}
