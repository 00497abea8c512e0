package plan

import (
	"context"
	"slices"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A reference that does not repeat itself would fail right submissions, so it is asked again with other random numbers.

const (
	// minRepeats is how many of a line's answers are asked again, at least. So a toss of a coin passes once in a thousand.
	minRepeats = 10
	// maxRepeats bounds the games of one line that are played again, and the scripts whose answers are written down.
	maxRepeats = 30
)

// confirmScripts returns an error if the reference, asked again, misses the claims of some scripts of one case.
// Few scripts are asked several times, to reach a least number.
func (p *Planner) confirmScripts(cases []*Script, least int) error {
	again := slices.DeleteFunc(slices.Clone(cases), func(c *Script) bool { return !c.asked || !c.filled && c.Source.Suite.Inherited })
	rounds := 1
	if !slices.ContainsFunc(again, func(c *Script) bool { return c.filled }) {
		again = again[:min(len(again), maxRepeats)]
	} else if again[0].Source.Limit == 0 { // a check with its own limit is slow
		rounds = (least + len(again) - 1) / len(again)
	}
	for round := range rounds {
		values, err := p.consult(again, uint64(round+1))
		if err != nil {
			return err
		}
		for n, c := range again {
			if err := p.confirmScript(c, values[n]); err != nil {
				return err
			}
		}
	}
	return nil
}

// Confirm does so for a script that was completed with what [Planner.Consult] gave.
func (p *Planner) Confirm(c *Script) error {
	c.asked, c.filled = p.SpeaksProtocol() || p.Reference != nil && p.Reference.IsLibrary(), true
	return p.confirmScripts([]*Script{c}, minRepeats)
}

func (p *Planner) confirmScript(c *Script, values []script.Value) error {
	for i, v := range values {
		m, err := c.Match(p.Assignment.Spec.Format, i, v)
		if err != nil {
			return err
		}
		if s := &c.Statements[i]; m != nil && (v.Fault == nil || v.Fault.Kind != fuzz.Timeout) {
			return c.Source.Suite.Fault(s.Line, "the reference does not repeat itself: asked again, %s. "+
				"Make the result depend on the arguments alone, or accept any right one, with satisfies or in", m.Explain(s, v))
		}
	}
	return nil
}

// reseeded is a program that draws other random numbers.
type reseeded struct{ fuzz.Program }

func (r reseeded) Run(ctx context.Context, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	runs = slices.Clone(runs)
	for i := range runs {
		runs[i].Seed++
	}
	return r.Program.Run(ctx, runs)
}

// ConfirmGames returns an error if the reference, asked again, plays some games of one case otherwise, and may not.
func (p *Planner) ConfirmGames(r *fuzz.Referee, c *suite.Case, trials []*fuzz.Trial) error {
	if _, judged := r.Game.(engine.Judge); r.Reference == nil || r.Judged || judged || c.Varies {
		return nil
	}
	again := *r
	again.Reference = reseeded{r.Reference}
	var cases []fuzz.Case
	for _, t := range trials[:min(len(trials), maxRepeats)] {
		cases = append(cases, t.Case)
	}
	second, err := again.Prepare(p.ctx, cases)
	if err != nil {
		return c.Suite.Fault(c.Line, "%w", err)
	}
	for n, t := range second {
		for i, f := range t.Frames[:min(t.Scored, trials[n].Scored)] {
			first, q := trials[n].Frames[i], r.Spec.Query(f.Request.Name)
			if q != nil && q.Judge != nil {
				break
			}
			if first.Shown != f.Shown || first.Reply != f.Reply || (first.Refusal == "") != (f.Refusal == "") {
				return c.Suite.Fault(c.Line, "the reference does not repeat itself: in one game, %s gives %.200q, and asked again %.200q. "+
					`If several results are right, let it judge them, with reference = ["judge"] under [board]`,
					f.Request, first.Shown+first.Reply+first.Refusal, f.Shown+f.Reply+f.Refusal)
			}
		}
	}
	return nil
}
