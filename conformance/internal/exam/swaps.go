package exam

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// findSwaps looks at a program that shows other boards than it was given. There is no second way to load or to show,
// so it takes a step from each board and from the one that is shown for it.
func (x *exam) findSwaps() error {
	boards, err := x.Boards()
	if err != nil || !x.NeedsSwaps() || x.Recorded() || len(x.Assignment.Spec.Inputs) > 0 {
		return err
	}
	x.Enter(false)
	format := x.Assignment.Spec.Format
	for _, board := range boards {
		given, err := x.stepFrom(board)
		if err != nil {
			return err
		}
		if given == nil || given[0].Equal(board) || format.Legal(given[0]) != nil {
			continue
		}
		shown, err := x.stepFrom(given[0])
		if err != nil {
			return err
		}
		move := []engine.Request{{Name: script.Move}}
		trials, err := x.Plan.Referee.Prepare(x.ctx, []fuzz.Case{{Config: board, Steps: move}, {Config: given[0], Steps: move}})
		if err != nil {
			return err
		}
		if shown == nil || !shown[0].Equal(given[0]) || trials[0].Scored < 2 || trials[1].Scored < 2 {
			continue
		}
		a, _, _ := format.Scan(trials[0].Frames[1].Shown) // the reference's are well formed
		b, _, _ := format.Scan(trials[1].Frames[1].Shown)
		x.Swaps = append(x.Swaps, blame.Swap{Differ: !shown[1].Equal(given[1]),
			ShouldDiffer: sameCellsTaken(format, board, given[0]) && !sameCellsTaken(format, a, b)})
	}
	return nil
}

// stepFrom returns what the program shows after loading a board, and after a step; or nil if it does not.
func (x *exam) stepFrom(board *engine.Config) ([]*engine.Config, error) {
	format := x.Assignment.Spec.Format
	requests := []engine.Request{{Name: script.Load, Args: []string{format.Print(board)}}, {Name: script.Show}, {Name: script.Move}, {Name: script.Show}}
	transcripts, err := x.Send(nil, []fuzz.Run{{Requests: requests}})
	if err != nil || slices.ContainsFunc(transcripts[0].Replies, func(r fuzz.Reply) bool { return r.Fault != nil }) {
		return nil, err
	}
	loaded, _ := fuzz.Decode(format, transcripts[0].Replies[1], nil, false)
	moved, _ := fuzz.Decode(format, transcripts[0].Replies[3], nil, false)
	if loaded == nil || moved == nil {
		return nil, nil
	}
	return []*engine.Config{loaded, moved}, nil
}

func sameCellsTaken(format *engine.Format, a, b *engine.Config) bool {
	return slices.EqualFunc(a.Cells, b.Cells, func(p, q byte) bool { return (p == format.Symbols[0].Char) == (q == format.Symbols[0].Char) })
}
