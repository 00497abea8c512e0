package plan

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/fuzz"
)

// dialectFor returns the dialect in which the reference can run a script, or nil if it cannot.
func (p *Planner) dialectFor(c *Script) target.Dialect {
	switch {
	case p.Reference == nil:
		return nil
	case p.SpeaksProtocol():
	case p.Reference.IsLibrary():
		return p.Reference.Dialect()
	case slices.ContainsFunc(c.Statements, func(s suite.Statement) bool { return !p.Assignment.Library.IsRequest(s.Claim) }):
		return nil
	}
	return target.Protocol{}
}

// Consult returns what the reference gives for a script's statements, or nil if it cannot run them.
func (p *Planner) Consult(c *Script) ([]script.Value, error) {
	values, err := p.consult([]*Script{c}, 0)
	if err != nil {
		return nil, err
	}
	return values[0], nil
}

// consult is [Planner.Consult] for several scripts, with a seed for the reference's random numbers.
func (p *Planner) consult(cases []*Script, seed uint64) ([][]script.Value, error) {
	var runs []fuzz.Run
	var asked []int
	for i, c := range cases {
		if d := p.dialectFor(c); d != nil {
			run, err := c.whole(d, nil)
			if err != nil {
				return nil, err
			}
			run.Seed = seed
			runs, asked = append(runs, run), append(asked, i)
		}
	}
	values := make([][]script.Value, len(cases))
	for len(runs) > 0 {
		transcripts, err := p.Reference.Run(p.ctx, runs)
		if err != nil {
			return nil, err
		}
		for n, t := range transcripts {
			d := p.dialectFor(cases[asked[n]])
			for _, reply := range t.Replies {
				values[asked[n]] = append(values[asked[n]], d.Value(reply))
			}
		}
		runs, asked = runs[len(transcripts):], asked[len(transcripts):]
	}
	return values, nil
}

// An answer is what the reference makes of a script.
type answer struct {
	*Script
	// fault says where the reference fails the script. It is a [*script.Skip] if the script is only left out.
	fault error
	// unanswered counts the steps, or the whole, that were left out for the reference's exceptions, crashes and hangs.
	unanswered, hangs int
}

// answer puts scripts to the reference, and fills in what they leave to it.
func (p *Planner) answer(scripts []*script.Script) ([]*answer, error) {
	var all []*answer
	for _, s := range scripts {
		all = append(all, &answer{Script: NewScript(p.Assignment.Library, s)})
	}
	for waiting := all; len(waiting) > 0; {
		var cases []*Script
		for _, a := range waiting {
			cases = append(cases, a.Script)
		}
		values, err := p.consult(cases, 0)
		if err != nil {
			return nil, err
		}
		var again []*answer
		for i, a := range waiting {
			if err := p.take(a, values[i]); err != nil {
				return nil, err
			}
			if a.Script != cases[i] {
				again = append(again, a)
			}
		}
		waiting = again
	}
	return all, nil
}

// take completes an answer with the reference's values, or gives it another script that must be asked instead.
func (p *Planner) take(a *answer, values []script.Value) error {
	source, blank := a.Source, slices.IndexFunc(a.Statements, script.IsBlank)
	switch {
	case values == nil && blank >= 0:
		return source.Suite.Fault(a.Statements[blank].Line,
			"say what is wanted, such as == 3; only a reference that can run these statements can fill it in")
	case values == nil && source.Suite.Inherited && p.Reference != nil && slices.Contains(a.Families(), script.Move):
		a.fault = &script.Skip{Line: source.Line, Reason: "it may have been written for a rule that has changed"}
		return nil
	case values == nil:
		return nil
	}
	lacking := slices.IndexFunc(values, func(v script.Value) bool { return v.Fault != nil && v.Fault.Kind == fuzz.Missing })
	complete := lacking < 0 || blank >= 0 || p.SpeaksProtocol() || p.Reference.IsLibrary()
	if !complete {
		values = values[:lacking] // the way is one for a library alone
	}
	for _, v := range values {
		if v.Fault != nil && v.Fault.Kind == fuzz.Timeout {
			a.hangs++
		}
	}
	other, unanswered, err := a.Revise(values)
	a.unanswered += unanswered
	switch {
	case err != nil:
		a.fault = err
	case other != nil:
		a.Script = NewScript(p.Assignment.Library, other)
	default:
		a.asked, a.filled = complete, blank >= 0
		a.fault = a.Fill(values)
	}
	if script.IsHelperError(a.fault) {
		return a.fault
	}
	return nil
}

// complete returns the cases of some scripts. One that the reference fails is an error if it must hold, and is left out if not.
func (p *Planner) complete(scripts []*script.Script, mustHold bool) (cases []*Script, err error) {
	answers, err := p.answer(scripts)
	for _, a := range answers {
		if a.fault == nil {
			cases = append(cases, a.Script)
		} else if mustHold && script.AsSkip(a.fault) == nil {
			return nil, a.fault
		}
	}
	return cases, err
}

func asCases(scripts []*Script) []Case {
	cases := make([]Case, len(scripts))
	for i, s := range scripts {
		cases[i] = s
	}
	return cases
}
