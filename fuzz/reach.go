package fuzz

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/trenta/trenta/engine"
)

const (
	// walkSteps is the length of one stretch of the reference's play, and walks the number of stretches at a time.
	walkSteps, walks = 8, 5
	// maxSmallerBoards bounds the reached boards that shrinking tries in one pass.
	maxSmallerBoards = 60
)

// A boardSet holds different legal boards, in the order in which they came.
type boardSet struct {
	format *engine.Format
	boards []*engine.Config
	seen   map[string]bool
}

func (r *Referee) newBoardSet(boards []*engine.Config) *boardSet {
	s := &boardSet{format: r.Spec.Format, seen: map[string]bool{}}
	for _, c := range boards {
		s.add(s.format.Print(c))
	}
	return s
}

// add reports whether the board is new.
func (s *boardSet) add(text string) bool {
	if s.seen[text] {
		return false
	}
	s.seen[text] = true
	c, err := s.format.Parse(text)
	if err == nil {
		s.boards = append(s.boards, c)
	}
	return err == nil
}

// Reach returns the starts, and the boards that the reference reaches from them in so many random steps.
func (r *Referee) Reach(ctx context.Context, starts []*engine.Config, seed int64, steps int) ([]*engine.Config, error) {
	set, dealer := r.newBoardSet(starts), NewDealer(r.Spec, r.Game, seed)
	for next := 0; next*walkSteps < steps; next += walks {
		cases := make([]Case, walks)
		dealer.Roll(func(random engine.Rand) {
			for i := range cases {
				// Most stretches go on from a late board, so that games get long.
				from := set.boards[len(set.boards)-1-random.Intn(min(len(set.boards), 2*walks*walkSteps))]
				if i < 2 {
					from = starts[(2*next/walks+i)%len(starts)]
				}
				cases[i] = Case{Config: from, Steps: dealer.moves(random, from, walkSteps)}
			}
		})
		trials, err := r.Prepare(ctx, cases)
		if err != nil {
			return nil, err
		}
		for _, t := range trials {
			for _, f := range t.Frames[:t.Scored] {
				set.add(f.Shown)
			}
		}
	}
	return set.boards, nil
}

// singleSteps returns a case for each input that may follow a game.
func (r *Referee) singleSteps(game Case) (cases []Case) {
	if r.Spec.Inputs == nil {
		return []Case{{game.Config, append(slices.Clip(game.Steps), engine.Request{Name: "move"})}}
	}
	for _, input := range r.Spec.Inputs {
		cases = append(cases, Case{game.Config, append(slices.Clip(game.Steps), engine.Request{Name: "move", Args: []string{input}})})
	}
	return cases
}

// Takes reports whether the reference loads a board and, if it looks at a board only when it moves, has a step from it.
func (r *Referee) Takes(ctx context.Context, c *engine.Config, step bool) (bool, error) {
	cases := []Case{{Config: c}}
	if step {
		cases = r.singleSteps(cases[0])
	}
	for _, c := range cases {
		trials, err := r.Prepare(ctx, []Case{c})
		if err != nil || !trials[0].refused() {
			return err == nil, err
		}
	}
	return false, nil
}

func (t *Trial) refused() bool {
	return slices.ContainsFunc(t.Frames, func(f Frame) bool { return f.Refusal != "" })
}

// All returns every board of a small game, and a trial for each step from one. It is an error if there are more steps than the limit.
func (r *Referee) All(ctx context.Context, limit int) (boards []*engine.Config, all []*Trial, err error) {
	tooMany := fmt.Errorf("the game has more than %d steps, which is too many to try; generate a number of them instead", limit)
	starts := r.Boards
	if starts == nil {
		if starts, err = everyBoard(r.Spec.Format, limit); err != nil {
			return nil, nil, err
		}
	}
	set := r.newBoardSet(starts)
	var queue []Case
	for _, c := range set.boards {
		queue = append(queue, r.singleSteps(Case{Config: c})...)
	}
	for done := 0; done < len(queue); {
		if len(queue) > limit {
			return nil, nil, tooMany
		}
		trials, err := r.Prepare(ctx, queue[done:min(done+batchSize, len(queue))])
		if err != nil {
			return nil, nil, err
		}
		done += len(trials)
		for _, t := range trials {
			if t.refused() || t.Scored < len(t.Frames) {
				continue
			}
			all = append(all, t)
			switch isNew := set.add(t.Frames[len(t.Frames)-1].Shown); {
			case isNew && r.OwnOpening:
				queue = append(queue, r.singleSteps(t.Case)...)
			case isNew:
				queue = append(queue, r.singleSteps(Case{Config: set.boards[len(set.boards)-1]})...)
			}
		}
	}
	return set.boards, all, nil
}

// everyBoard returns the legal boards of a format that has no fields.
func everyBoard(f *engine.Format, limit int) (boards []*engine.Config, err error) {
	symbols := slices.DeleteFunc(slices.Clone(f.Symbols), func(s engine.Symbol) bool { return s.Absent })
	if len(f.Fields) > 0 || len(symbols) == 0 || f.Rows.Max == 0 || f.Cols.Max == 0 {
		return nil, errors.New("to try all of this game, give the boards on which it begins, as starts under [board]")
	}
	tried := 0
	for rows := f.Rows.Min; rows <= f.Rows.Max; rows++ {
		for cols := f.Cols.Min; cols <= f.Cols.Max; cols++ {
			// The digits of n are the cells. One that is left over means that all have been seen.
			for n, left := 0, 0; left == 0; n++ {
				c := f.Blank(rows, cols)
				left = n
				for i := range c.Cells {
					c.Cells[i], left = symbols[left%len(symbols)].Char, left/len(symbols)
				}
				if left == 0 && f.Legal(c) == nil {
					boards = append(boards, c)
				}
				tried++
				if tried > limit {
					return nil, fmt.Errorf("the game has more than %d boards, which is too many to try; narrow rows and cols, or give starts", limit)
				}
			}
		}
	}
	return boards, nil
}

// smallerBoards moves a case to reached boards with fewer cells, or with fewer that are not empty.
func (s shrinker) smallerBoards(c Case) iter.Seq[Case] {
	compare := func(a, b *engine.Config) int {
		return cmp.Or(len(a.Cells)-len(b.Cells), len(s.elements(Case{Config: a}))-len(s.elements(Case{Config: b})))
	}
	return func(yield func(Case) bool) {
		if c.Config == nil {
			return
		}
		smaller := slices.DeleteFunc(slices.Clone(s.boards), func(b *engine.Config) bool { return compare(b, c.Config) >= 0 })
		slices.SortStableFunc(smaller, compare)
		for i := 0; i < len(smaller); i += 1 + len(smaller)/maxSmallerBoards {
			if !yield(Case{smaller[i], c.Steps}) {
				return
			}
		}
	}
}

// reached picks one of the dealer's boards that has the wanted size, or returns nil.
func (d *Dealer) reached(r engine.Rand) *engine.Config {
	fits := func(n int, bounds engine.Range) bool { return bounds == (engine.Range{}) || bounds.Has(n) }
	first := r.Intn(len(d.boards()))
	for i := range d.boards() {
		if c := d.boards()[(first+i)%len(d.boards())]; fits(c.Rows, d.Size.Rows) && fits(c.Cols, d.Size.Cols) {
			return c.Clone()
		}
	}
	return nil
}
