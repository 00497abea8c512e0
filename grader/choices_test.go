package grader

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/testdata/testenv"
)

func defaultReading() engine.Reading {
	return engine.Reading{"turn": "same-step", "turn-back": "same-step", "pill": "5", "axes": "xy", "up": "-1"}
}

// pacmanReading returns the edits that give the correct sample other values of some choices.
func pacmanReading(changed engine.Reading) (edits []edit) {
	constants := map[string]string{"turn": "TURN", "turn-back": "TURN_BACK", "pill": "PILL", "axes": "AXES", "up": "UP"}
	for name, value := range changed {
		line := " " + constants[name] + " = %q"
		edits = append(edits, edit{"Reading.java", fmt.Sprintf(line, defaultReading()[name]), fmt.Sprintf(line, value)})
	}
	return edits
}

func TestEveryValueOfEveryChoice(t *testing.T) {
	testenv.NeedLong(t)
	free := javaGrader(t, "pacman", conformance.Options{})
	pinned := javaGrader(t, edition(t, "pacman", "[pins]\nturn = 'same-step'\nturn-back = 'same-step'\npill = 5\naxes = 'xy'\nup = -1\n"), conformance.Options{})
	for _, c := range []struct {
		choice, value string
		loses         []string // once the default is pinned
	}{
		{"turn", "own-step", []string{"Maze.move"}},
		{"turn", "once", []string{"Maze.move"}},
		{"turn-back", "own-step", []string{"Maze.move"}},
		{"pill", "4", []string{"Maze.move"}},
		{"axes", "row-col", []string{"Maze.getMazeElement", "Maze.setMazeElement"}},
		{"up", "+1", []string{"MazeElement.getVerticalOffset"}},
		// Turning back once, and as often as needed, differ only between two walls, where the ghost stays either way.
		{"turn-back", "once", nil},
	} {
		t.Run(c.choice+"="+c.value, func(t *testing.T) {
			t.Parallel()
			dir := patched(t, "pacman/correct", pacmanReading(engine.Reading{c.choice: c.value})...)
			r, want := gradePath(t, free, dir), defaultReading()
			if wantFullMarks(t, r); c.loses != nil {
				want[c.choice] = c.value
			}
			if diff := cmp.Diff(want, r.Choices); diff != "" {
				t.Errorf("choices (-want +got):\n%s", diff)
			}
			if r := gradePath(t, pinned, dir); !slices.Equal(losses(r), c.loses) {
				t.Errorf("with the default pinned it loses %v, want %v:\n%s", losses(r), c.loses, fullReport(r))
			}
		})
	}
}

func TestAPinHoldsTheDefaultReadingToo(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	g := javaGrader(t, edition(t, "pacman", "[pins]\nturn = 'own-step'\nup = +1\n"), conformance.Options{})
	r := gradePath(t, g, patched(t, "pacman/correct"))
	if want := []string{"MazeElement.getVerticalOffset", "Maze.move"}; !slices.Equal(losses(r), want) {
		t.Errorf("it loses %v, want %v", losses(r), want)
	}
	wantFullMarks(t, gradePath(t, g, patched(t, "pacman/correct", pacmanReading(engine.Reading{"turn": "own-step", "up": "+1"})...)))
}

func TestABugInMoveDoesNotHideTheReading(t *testing.T) {
	testenv.NeedLong(t)
	g := javaGrader(t, "pacman", conformance.Options{})
	other := engine.Reading{"turn": "own-step", "turn-back": "own-step", "pill": "4", "axes": "row-col", "up": "+1"}
	for _, b := range bugsOf(t, "pacman") {
		if b.Method != "Maze.move" || b.Fuzz || b.Name == "move-does-nothing" { // which shows no reading at all
			continue
		}
		t.Run(b.Name, func(t *testing.T) {
			t.Parallel()
			r := gradePath(t, g, patched(t, "pacman/correct", append(pacmanReading(other), b.Edits...)...))
			if !maps.Equal(r.Choices, other) || !slices.Equal(losses(r), []string{"Maze.move"}) {
				t.Errorf("choices %v, losses %v:\n%s", r.Choices, losses(r), fullReport(r))
			}
		})
	}
}
