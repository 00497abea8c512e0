package exam

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A fitness is how well a way to load and a way to show work together.
type fitness struct {
	boards int // that came back as they went in
	unseen int // header fields
	// hung names the family whose way never came back, on the plainest board.
	hung string
}

// probe finds out which ways to load and to show work on this submission, and ranks them.
func (x *exam) probe() error {
	families := x.Assignment.Library.Families
	for name, family := range families {
		for i := range family.Ways {
			x.working[name] = append(x.working[name], i)
		}
	}
	boards, err := x.Boards()
	if err != nil || len(boards) == 0 || x.isLibrary() && (families[script.Load] == nil || families[script.Show] == nil) {
		return err
	}
	if !x.isLibrary() {
		x.working = map[string][]int{script.Load: {0}, script.Show: {0}}
	}
	p := prober{exam: x, boards: boards, tried: map[[2]int]fitness{}}
	anchor, err := p.anchor()
	if err != nil {
		return err
	}
	if best := p.tried[anchor]; best.boards == 0 {
		x.flags = append(x.flags, "no board could be loaded and shown again, so most methods could not be reached")
		return nil
	}
	if library, ok := x.submission.Target.(target.Library); ok {
		if err := library.FindTrackers(x.ctx, anchor[0], boards); err != nil {
			return err
		}
	}
	for side, name := range [...]string{script.Load, script.Show} {
		fits := map[int]fitness{}
		for _, way := range slices.Clone(x.working[name]) {
			pair := anchor
			pair[side] = way
			if fits[way], err = p.try(pair); err != nil {
				return err
			}
		}
		x.working[name] = slices.DeleteFunc(x.working[name], func(way int) bool { return fits[way].boards == 0 })
		slices.SortStableFunc(x.working[name], func(a, b int) int {
			return cmp.Or(cmp.Compare(fits[a].unseen, fits[b].unseen), cmp.Compare(fits[b].boards, fits[a].boards))
		})
	}
	return nil
}

type prober struct {
	*exam
	boards []*engine.Config
	tried  map[[2]int]fitness
}

// anchor returns the pair of ways that brings back the most boards.
func (p prober) anchor() (best [2]int, err error) {
	for _, load := range slices.Clone(p.working[script.Load]) {
		for _, show := range slices.Clone(p.working[script.Show]) {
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

// try loads and shows each board. A way that hangs or dies on the plainest is never taken again.
func (p prober) try(pair [2]int) (fitness, error) {
	f, known := p.tried[pair]
	if known && f.unseen == 0 {
		return f, nil
	}
	format := p.Assignment.Spec.Format
	var runs []fuzz.Run
	for _, board := range p.boards {
		runs = append(runs, fuzz.Run{Requests: []engine.Request{{Name: script.Load, Args: []string{format.Print(board)}}, {Name: script.Show}}})
	}
	transcripts, err := p.send(script.Selection{script.Load: pair[0], script.Show: pair[1]}, runs)
	if err != nil {
		return f, err
	}
	f = fitness{}
	for i, t := range transcripts {
		if shown := t.Replies[len(t.Replies)-1]; t.Replies[0].Fault == nil && shown.Fault == nil {
			if c, _ := fuzz.Decode(format, shown, p.boards[i], false); c != nil && c.Equal(p.boards[i]) {
				f.boards, f.unseen = f.boards+1, bits.OnesCount64(uint64(shown.Unseen))
			}
		}
	}
	if first := transcripts[0]; first.Fatal() != nil {
		side := len(first.Replies) - 1
		f.hung = [...]string{script.Load, script.Show}[side]
		p.working[f.hung] = slices.DeleteFunc(p.working[f.hung], func(way int) bool { return way == pair[side] })
		p.dead[f.hung] = f.hung + " does not work: " + first.Fatal().Message
	}
	p.tried[pair] = f
	return f, nil
}
