package fuzz_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// placing returns a referee for a game whose move puts a stone on one of nine cells, and counts the reference's requests.
func placing(refusesTaken bool, requests *int) *fuzz.Referee {
	spec := stones(1, 9)
	spec.Inputs = strings.Split("012345678", "")
	return &fuzz.Referee{Spec: spec, Boards: []*engine.Config{spec.Format.Blank(1, 9)}, Reference: fuzz.InProcess(func() func(engine.Request) (string, error) {
		var board []byte
		return func(r engine.Request) (string, error) {
			*requests++
			switch r.Name {
			case "load":
				board = []byte(r.Input())
			case "move":
				cell := &board[r.Input()[0]-'0']
				if *cell == '#' && refusesTaken {
					return "", errors.New("taken")
				}
				*cell = '#'
			case "show":
				return string(board), nil
			}
			return "", nil
		}
	})}
}

func TestOrdinaryGamesGoOnPastARefusedMove(t *testing.T) {
	var requests [2]int
	for i, refuses := range []bool{false, true} {
		r := placing(refuses, &requests[i])
		var err error
		if r.Boards, err = r.Reach(t.Context(), r.Boards, 1, 4000); err != nil {
			t.Fatal(err)
		}
		trials, err := fuzz.NewGenerator(r, 1).Ordinary(t.Context(), 200)
		if err != nil {
			t.Fatal(err)
		}
		for _, trial := range trials {
			free := strings.Count(trial.Frames[0].Shown, ".")
			if steps := len(trial.Frames) - 1; refuses && (steps != free || free == 0) {
				t.Fatalf("a game on %s has %d steps, want one for each free cell", trial.Frames[0].Shown, steps)
			}
		}
	}
	if requests[1] > 3*requests[0] {
		t.Errorf("a reference that refuses moves gets %d requests, and one that takes them %d", requests[1], requests[0])
	}
}
