package target

import (
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

func TestOnlyLargeRunsGoInPieces(t *testing.T) {
	for _, c := range []struct {
		name         string
		board, fatal int
		pieces       []int
	}{
		{"small boards", 100, -1, []int{10}},
		{"large boards", pieceSize / 8, -1, []int{4, 4, 2}},
		{"a crash within a piece", pieceSize / 8, 5, []int{4, 4}},
		{"a crash at the end of a piece", pieceSize / 8, 3, []int{4}},
	} {
		game := fuzz.Run{Requests: []engine.Request{{Name: "load", Args: []string{strings.Repeat(".", c.board)}}, {Name: "show"}}}
		var pieces []int
		played := 0
		done, err := InPieces(slices.Repeat([]fuzz.Run{game}, 10), func(runs []fuzz.Run) (done []fuzz.Transcript, _ error) {
			pieces = append(pieces, len(runs))
			for range runs {
				played++
				if played-1 == c.fatal {
					return append(done, fuzz.Transcript{Replies: []fuzz.Reply{{Fault: &fuzz.Fault{Kind: fuzz.Crash}}}}), nil
				}
				done = append(done, fuzz.Transcript{})
			}
			return done, nil
		})
		if err != nil || len(done) != played || !slices.Equal(pieces, c.pieces) {
			t.Errorf("%s: %d transcripts of %d runs, in the pieces %v; error %v", c.name, len(done), played, pieces, err)
		}
	}
}
