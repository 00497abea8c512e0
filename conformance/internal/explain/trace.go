package explain

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

// FindCauses finds out which methods the failures enter, if the target can tell, and decides again with that.
func (e *Explanation) FindCauses() {
	tracer, ok := e.log.Target.(target.Tracer)
	if !ok || e.log.Late || len(e.Trace) < 2 { // a method alone has no cause
		return
	}
	defer e.log.Enter(false) // suspects quote the submission's files
	for _, c := range e.Trace {
		a := e.log.Wrong(c)
		if i := slices.IndexFunc(e.Checks, func(r blame.Ruling) bool { return r.Case == c && r.Status == verdict.Failed }); i >= 0 {
			a = e.Shown[i].Attempt
		}
		if a.Case == nil {
			continue
		}
		run, err := a.Case.Run(a.Ways)
		if err != nil {
			continue
		}
		run.Requests = run.Requests[:min(len(run.Requests), a.First().Requests)]
		e.log.Enter(c.Hidden)
		traces, err := tracer.Trace(e.ctx, a.Ways, []fuzz.Run{run})
		if err != nil {
			break // causes are a courtesy
		}
		c.Ran = ran(e.log.Checks[c.Check].Method, a, traces[0].Coverage)
	}
	e.Decision = blame.Decide(&e.log.Observations)
}

// ran sorts the methods that a case entered. A request that only looked at a result counts if it is where the case could not go on.
func ran(method string, a attempt.Attempt, coverage []target.Coverage) *blame.Ran {
	r, roles := &blame.Ran{}, a.Case.Roles(a.Try)
	r.Unconfirmed = !slices.ContainsFunc(roles, func(role attempt.Role) bool { return role.Confirms })
	for i, c := range coverage {
		switch {
		case i < len(roles) && roles[i].SetsUp || a.Status() == verdict.Blocked && i == len(coverage)-1:
			r.InSetUp = append(r.InSetUp, c.Methods...)
		case slices.Contains(c.Methods, method):
			r.InCall = append(r.InCall, c.Methods...)
		}
	}
	if len(coverage) > 0 {
		last := coverage[len(coverage)-1]
		for _, line := range last.Stack {
			if i := slices.IndexFunc(last.Points, func(p *target.Point) bool { return p.Line == line }); i >= 0 {
				r.Stack = append(r.Stack, last.Points[i].Method)
			}
		}
	}
	return r
}
