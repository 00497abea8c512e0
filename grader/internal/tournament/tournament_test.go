package tournament

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/treasure"
)

// play runs a tournament of built-in players.
func play(t *testing.T, o Tournament, players ...string) (r *Ranking) {
	t.Helper()
	for _, p := range players {
		o.Entries = append(o.Entries, Entry{Player: p})
	}
	a, err := conformance.Load("treasure-player")
	if err == nil {
		r, err = o.Play(t.Context(), a)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestIdenticalPlayersDraw(t *testing.T) {
	for _, name := range treasure.New().(engine.Arena).Players() {
		// The last has more players than the maze has room for.
		for _, o := range []Tournament{{Rows: 11, Cols: 15, Seats: 5, Cycles: 3}, {Rows: 11, Cols: 15, Seats: 2}, {Rows: 5, Cols: 5, Seats: 5}} {
			o.Matches = 48
			r := play(t, o, slices.Repeat([]string{name}, 5)...)
			for _, s := range r.Standings {
				if first := r.Standings[0]; s.Rank != 1 || s.Wins != first.Wins || s.Wins == 0 || s.Played != 10*r.Seats {
					t.Errorf("%d seats: %+v beside %+v", r.Seats, s, first)
				}
			}
		}
	}
}

func TestTheBetterPlayerIsAheadAndAMatchReplays(t *testing.T) {
	o := Tournament{Matches: 200, Rows: 15, Cols: 21, Cycles: 6, Seats: 4}
	r := play(t, o, "random", "mapper")
	if s := r.Standings; s[0].Name != "mapper" || s[0].Low <= s[1].High || s[0].Wins+s[1].Wins+r.Drawn != 200 {
		t.Errorf("the ranking is %+v", s)
	}
	o.Replay = 77
	again := play(t, o, "random", "mapper").Results[0]
	if len(again.Film) != again.Frames+1 {
		t.Errorf("%d frames have %d shots", again.Frames, len(again.Film))
	}
	again.Film = nil
	if diff := cmp.Diff(r.Results[76], again); diff != "" {
		t.Errorf("the replay differs:\n%s", diff)
	}
}

func TestIntervals(t *testing.T) {
	for _, test := range []struct {
		byMaze    []int
		low, high float64
	}{
		{slices.Repeat([]int{2}, 25), 0.404, 0.596},       // Wilson's for 50 of 100
		{slices.Repeat([]int{0}, 25), 0, 0.037},           // for 0 of 100
		{slices.Repeat([]int{0, 0, 4, 4}, 5), 0.3, 0.701}, // the maze decides, so for 10 of 20
	} {
		if low, high := interval(test.byMaze, 4*len(test.byMaze)); math.Abs(low-test.low)+math.Abs(high-test.high) > 0.002 {
			t.Errorf("%v gives %.3f to %.3f", test.byMaze, low, high)
		}
	}
}
