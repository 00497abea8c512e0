package fuzz

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/trenta/trenta/engine"
)

const (
	// shrinkChunk is the number of candidates that are tried in one go.
	shrinkChunk = 24
	// hangCost and crashCost are what such a candidate costs, in tries, since each needs a new process.
	hangCost, crashCost = 250, 40
	// freshCost is that of confirming a candidate on a new process.
	freshCost = 10
)

// A Test tries cases in order. It returns the first that still fails, cut short
// after its failure, or nil; and the number of tries that this cost.
type Test func(cases []Case) (failing *Case, cost int, err error)

// Shrink returns the smallest failing case that it finds from c within a number
// of tries. The game may be nil. Every candidate is legal.
func Shrink(format *engine.Format, game engine.Game, c Case, tries int, test Test) (Case, error) {
	return shrinker{format: format, game: game}.shrink(c, tries, test)
}

func (s shrinker) shrink(c Case, tries int, test Test) (Case, error) {
	passes := []func(Case) iter.Seq[Case]{
		s.laterStart, s.fewerSteps, s.fewerLines, s.fewerElements, s.fewerPoints,
		s.smallerNumbers, s.simplerInputs, s.plainerTexts, s.gathered,
	}
	if s.ownOpening {
		passes = []func(Case) iter.Seq[Case]{s.fewerSteps}
	} else if len(s.boards) > 0 {
		passes = []func(Case) iter.Seq[Case]{s.laterStart, s.fewerSteps, s.smallerBoards}
	} else if slices.ContainsFunc(c.Steps, isLoad) {
		for _, pass := range passes {
			passes = append(passes, s.inLastGame(pass))
		}
	}
	for idle, pass := 0, 0; idle < len(passes) && tries > 0; pass = (pass + 1) % len(passes) {
		for idle++; tries > 0; idle = 1 {
			smaller, err := s.first(s.sifted(c, passes[pass](c)), &tries, test)
			if err != nil {
				return c, err
			}
			if smaller == nil {
				break
			}
			c = *smaller
		}
	}
	return c, nil
}

type shrinker struct {
	format *engine.Format
	game   engine.Game
	// frames, if set, gives those of the smallest case so far, and takes the game's place.
	frames func() []Frame
	// boards and ownOpening are the referee's.
	boards     []*engine.Config
	ownOpening bool
}

// ShrinkBoard is [Shrink] for a case without steps, among the boards that can occur.
func (r *Referee) ShrinkBoard(c *engine.Config, tries int, test Test) (Case, error) {
	return shrinker{format: r.Spec.Format, boards: r.Boards}.shrink(Case{Config: c}, tries, test)
}

// sifted leaves out the candidates that are illegal, or unusual where c is not.
func (s shrinker) sifted(c Case, candidates iter.Seq[Case]) iter.Seq[Case] {
	sieve, picky := s.game.(engine.Sieve)
	picky = picky && sieve.Usual(c.Config, c.Steps)
	return func(yield func(Case) bool) {
		for d := range candidates {
			legal := d.Config == nil || s.format.Legal(d.Config) == nil
			if legal && (!picky || sieve.Usual(d.Config, d.Steps)) && !yield(d) {
				return
			}
		}
	}
}

// first returns the first candidate that fails.
func (s shrinker) first(candidates iter.Seq[Case], tries *int, test Test) (*Case, error) {
	var chunk []Case
	flush := func() (*Case, error) {
		if len(chunk) == 0 {
			return nil, nil
		}
		failing, cost, err := test(chunk)
		chunk, *tries = nil, *tries-max(cost, 1)
		return failing, err
	}
	size := 4 // the big cuts come first, and often work
	for c := range candidates {
		chunk = append(chunk, c)
		if len(chunk) == size {
			if failing, err := flush(); failing != nil || err != nil || *tries <= 0 {
				return failing, err
			}
			size = shrinkChunk
		}
	}
	return flush()
}

// Shrink returns the smallest finding like f that it reaches within a number of
// tries. Like means that the same request goes wrong in the same manner.
func (r *Referee) Shrink(ctx context.Context, p Program, f *Finding, strict bool, tries int) (*Finding, error) {
	return r.shrink(ctx, p, f, shrinking{strict: strict}, tries)
}

// ShrinkKeeping is [Referee.Shrink] among the findings that meet a condition, such as touching a rule.
func (r *Referee) ShrinkKeeping(ctx context.Context, p Program, f *Finding, strict bool, tries int, keep func(*Finding) bool) (*Finding, error) {
	return r.shrink(ctx, p, f, shrinking{strict: strict, keep: keep}, tries)
}

// shrinking says how candidates are judged. With fresh, one counts only if it also fails on a fresh program.
type shrinking struct {
	strict, fresh bool
	keep          func(*Finding) bool
}

func (r *Referee) shrink(ctx context.Context, p Program, f *Finding, how shrinking, tries int) (*Finding, error) {
	s := shrinker{format: r.Spec.Format, game: r.Game, boards: r.Boards, ownOpening: r.OwnOpening}
	if r.Reference != nil {
		s.frames = func() []Frame { return f.Frames }
	}
	_, err := s.shrink(f.Case, tries, func(cases []Case) (*Case, int, error) {
		trials, err := r.Prepare(ctx, cases)
		if err != nil {
			return nil, 0, err
		}
		// A candidate is of no use if it turned a legal request into an illegal one, or if its end is fair.
		trials = slices.DeleteFunc(trials, func(t *Trial) bool {
			return len(t.Frames) == 0 || t.Scored < len(t.Frames) && r.mayThrow(&t.Frames[t.Scored]) && t.Scored <= 1 ||
				f.Frames[len(f.Frames)-1].Refusal == "" && refusals(t.Frames) > refusals(f.Frames)
		})
		transcripts, err := p.Run(ctx, runsOf(trials))
		if err != nil {
			return nil, 0, err
		}
		extra := 0
		if n := len(transcripts); n > 0 {
			extra = transcripts[n-1].Fatal().Cost()
		}
		for i := range transcripts {
			smaller, err := r.Compare(ctx, trials[i], &transcripts[i], how.strict)
			if how.fresh && smaller != nil && smaller.like(f) {
				smaller, err = r.confirm(ctx, p, trials[i], how.strict, f, 1)
				extra += freshCost
			}
			if err != nil {
				return nil, 0, err
			}
			if smaller != nil && r.keepsLaw(f, smaller) && smaller.like(f) && (how.keep == nil || how.keep(smaller)) {
				// On a small board more rules meet. The one at fault is touched by every failing case on the way.
				smaller.Rules = cmp.Or(smaller.Rules&f.Rules, smaller.Rules)
				f = smaller
				return &f.Case, i + 1 + extra, nil
			}
		}
		return nil, len(cases) + extra, nil
	})
	return f, err
}

func refusals(frames []Frame) (n int) {
	for i := range frames {
		if frames[i].Refusal != "" {
			n++
		}
	}
	return n
}

// keepsLaw reports whether a breach of a law stays one of the same rules, and no other
// finding becomes one: an exact comparison shows more than a law does.
func (r *Referee) keepsLaw(f, smaller *Finding) bool {
	if f.Rules&r.Spec.Laws == 0 {
		return smaller.Rules&r.Spec.Laws == 0
	}
	return smaller.Rules&f.Rules != 0
}

// Cost returns what a fault, which may be nil, costs a shrinker, in tries.
func (f *Fault) Cost() int {
	switch {
	case !f.Fatal():
		return 0
	case f.Kind == Exit || f.Kind == Crash:
		return crashCost
	}
	return hangCost
}

func (f *Finding) like(other *Finding) bool {
	if (f.Fault == nil) != (other.Fault == nil) || f.Fault != nil && f.Fault.Kind != other.Fault.Kind || f.InShow != other.InShow {
		return false
	}
	return f.InShow || f.Request().Name == other.Request().Name
}

// runsOf returns the requests of each trial.
func runsOf(trials []*Trial) []Run {
	runs := make([]Run, len(trials))
	for i, t := range trials {
		runs[i] = t.Run
	}
	return runs
}
