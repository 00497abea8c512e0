package explain_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/mutate"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/testdata/testenv"
)

// slipIn returns the change that replaces some text, on the first line of a solution's file that has it.
func slipIn(t *testing.T, solution, file, right, wrong string) mutate.Change {
	lines := strings.Split(string(must(os.ReadFile(filepath.Join(solution, file)))(t)), "\n")
	i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, right) })
	return mutate.Change{File: file, Line: i + 1, Old: lines[i], New: strings.Replace(lines[i], right, wrong, 1)}
}

func TestSuspectsLeaveOutWhatIsRight(t *testing.T) {
	testenv.NeedLong(t)
	for _, test := range []struct {
		name, program, assignment, file, method string
		// slips has pairs of right and wrong text. The first is in the method.
		slips []string
		// from and to are the lines that its suspects must be among.
		from, to int
	}{
		{"helpers whose checks hold", "python3", "noughts", "noughts.py", "noughts.play",
			[]string{"is None and winner", "is None or winner"}, 36, 43},
		{"a wrong helper that a stand-in rules out", "python3", "noughts", "noughts.py", "noughts.turn",
			[]string{`"O" if counts`, `"X" if counts`, "for row in board) for", "for row in board[1:]) for"}, 31, 33},
		{"the unmarked helpers of a right function", "cc", "lights", "lights.c", "ask",
			[]string{"press(row - 1, column - 1)", "press(row - 1, column)"}, 47, 50},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			testenv.Need(t, test.program)
			solution := assignments + test.assignment + "/reference"
			var slips []mutate.Change
			for pair := range slices.Chunk(test.slips, 2) {
				slips = append(slips, slipIn(t, solution, test.file, pair[0], pair[1]))
			}
			e := newExaminer(t, loadAssignment(t, assignments+test.assignment), options.Options{Seed: 1, Jobs: 1})
			v := examineChanged(t, e, solution, slips...)
			suspects := v.Methods[slices.IndexFunc(v.Methods, func(f verdict.Finding) bool { return f.Name == test.method })].Suspects
			if !slices.ContainsFunc(suspects, func(s verdict.Suspect) bool { return s.Line == slips[0].Line }) ||
				slices.ContainsFunc(suspects, func(s verdict.Suspect) bool {
					return (s.Line < test.from || s.Line > test.to) && !strings.HasPrefix(s.Text, "PLACES =")
				}) {
				t.Errorf("the suspects are %v, want line %d and none outside %s", suspects, slips[0].Line, test.method)
			}
		})
	}
}

func TestSuspects(t *testing.T) {
	testenv.NeedLong(t)
	testenv.Need(t, "javac")
	const solution, file, right = samples + "invaders/correct", "Gun.java", "return x == cols - 1 ? SINISTRA : direction;"
	slip := slipIn(t, solution, file, right, strings.Replace(right, "- 1", "+ 1", 1))
	a := loadAssignment(t, "invaders")
	e := newExaminer(t, a, options.Options{Seed: 1, Jobs: 1, Only: []string{"BattleFieldElement.nextX"}})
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
