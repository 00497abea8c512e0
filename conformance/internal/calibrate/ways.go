package calibrate

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A fitness is how well a way to load and a way to show work together.
type fitness struct {
	boards int // that came back as they went in
	unseen int // header fields
	// hung names the family whose way never came back.
	hung string
}

// rankWays finds out which ways to load and to show work, and ranks them. It reports whether none brought a board back.
func rankWays(ctx context.Context, r *attempt.Runner) (noBoard bool, err error) {
	boards, err := r.Boards()
	if err != nil || len(boards) == 0 || r.Ways[script.Load] == nil || r.Ways[script.Show] == nil {
		return false, err
	}
	p := prober{Runner: r, boards: boards, tried: map[[2]int]fitness{}}
	best, err := p.bestPair()
	if err != nil || p.tried[best].boards == 0 {
		return err == nil, err
	}
	if r.Library != nil {
		if err := r.Library.FindFieldAttributes(ctx, best[0], boards); err != nil {
			return false, err
		}
	}
	for side, name := range [...]string{script.Load, script.Show} {
		fits := map[int]fitness{}
		for _, way := range slices.Clone(r.Working[name]) {
			pair := best
			pair[side] = way
			if fits[way], err = p.try(pair); err != nil {
				return false, err
			}
		}
		r.Working[name] = slices.DeleteFunc(r.Working[name], func(way int) bool { return fits[way].boards == 0 })
		slices.SortStableFunc(r.Working[name], func(a, b int) int {
			return cmp.Or(cmp.Compare(fits[a].unseen, fits[b].unseen), cmp.Compare(fits[b].boards, fits[a].boards))
		})
	}
	return false, nil
}

type prober struct {
	*attempt.Runner
	boards []*engine.Config
	tried  map[[2]int]fitness
}

// bestPair returns the pair of ways that brings back the most boards.
func (p prober) bestPair() (best [2]int, err error) {
	for _, load := range slices.Clone(p.Working[script.Load]) {
		for _, show := range slices.Clone(p.Working[script.Show]) {
			f, err := p.try([2]int{load, show})
			if err != nil || f.boards == len(p.boards) {
				return [2]int{load, show}, err
			}
			if f.boards > p.tried[best].boards {
				best = [2]int{load, show}
			}
			if f.hung == script.Load {
				break
			}
		}
	}
	return best, nil
}

// try loads and shows each board, up to a few that hang. A way that hangs or dies on all that it gets is never taken again.
func (p prober) try(pair [2]int) (fitness, error) {
	f, known := p.tried[pair]
	if known && f.unseen == 0 {
		return f, nil
	}
	format := p.Assignment.Spec.Format
	var runs []fuzz.Run
	for _, board := range p.boards {
		runs = append(runs, attempt.RoundTrip(format.Print(board)))
	}
	var transcripts []fuzz.Transcript
	for hangs := 0; len(transcripts) < len(runs) && hangs < blame.MaxHangs; {
		more, err := p.Send(script.Selection{script.Load: pair[0], script.Show: pair[1]}, runs[len(transcripts):])
		if err != nil {
			return f, err
		}
		transcripts = append(transcripts, more...)
		if blame.Hung(more[len(more)-1].Fatal()) {
			hangs++
		}
	}
	f = fitness{}
	for i, t := range transcripts {
		if shown := t.Replies[len(t.Replies)-1]; t.Replies[0].Fault == nil && shown.Fault == nil {
			if c, _ := fuzz.Decode(format, shown, p.boards[i], false); c != nil && c.Equal(p.boards[i]) {
				f.boards, f.unseen = f.boards+1, bits.OnesCount64(uint64(shown.Unseen))
			}
		}
	}
	if first := transcripts[0]; first.Fatal() != nil && f.boards == 0 {
		side := len(first.Replies) - 1
		f.hung = [...]string{script.Load, script.Show}[side]
		p.Working[f.hung] = slices.DeleteFunc(p.Working[f.hung], func(way int) bool { return way == pair[side] })
		p.Dead[f.hung] = f.hung + " does not work: " + first.Fatal().Message
	}
	p.tried[pair] = f
	return f, nil
}
