package target

import (
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/fuzz"
)

// pieceSize bounds the text of the boards that are on their way to a library or back. As lists of cells they take many times that.
const pieceSize = 512 << 10

// InPieces is [fuzz.Program.Run] by a function that gets only a few large runs at once.
func InPieces(runs []fuzz.Run, run func([]fuzz.Run) ([]fuzz.Transcript, error)) (done []fuzz.Transcript, _ error) {
	for len(done) < len(runs) {
		end := len(done)
		for size := 0; end < len(runs) && size < pieceSize; end++ {
			size += sizeOf(runs[end])
		}
		transcripts, err := run(runs[len(done):end])
		if err != nil {
			return nil, err
		}
		done = append(done, transcripts...)
		if len(done) < end || done[end-1].Fatal() != nil {
			break
		}
	}
	return done, nil
}

// sizeOf estimates the bytes of a run's requests and replies. Each show gives about as much as was loaded.
func sizeOf(run fuzz.Run) (size int) {
	board := 0
	for _, r := range run.Requests {
		own := 0
		for _, arg := range r.Args {
			own += len(arg)
		}
		switch r.Name {
		case script.Load, script.LoadOver:
			board = own
		case script.Show:
			own = board
		}
		size += own
	}
	return size
}
