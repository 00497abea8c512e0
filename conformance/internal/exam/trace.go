package exam

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

// trace finds out which methods some cases enter, if the target can tell. It reports whether it learnt anything.
func (x *exam) trace(d *blame.Decision) (traced bool) {
	tracer, ok := x.submission.Target.(target.Tracer)
	if !ok || x.log.Late || len(d.Trace) < 2 { // a method alone has no cause
		return false
	}
	for _, c := range d.Trace {
		o := x.log.outcomes[c]
		if i := slices.IndexFunc(d.Checks, func(r blame.Ruling) bool { return r.Case == c && r.Status == verdict.Failed }); i >= 0 {
			o = x.log.shown[i]
		}
		if o.Case == nil {
			continue
		}
		run, err := o.View.Run(o.Case, o.Selection)
		if err != nil {
			continue
		}
		run.Requests = run.Requests[:min(len(run.Requests), o.Requests)]
		traces, err := tracer.Trace(x.ctx, o.Selection, []fuzz.Run{run})
		if err != nil {
			return traced // causes are a courtesy
		}
		c.Ran, traced = ran(x.log.Checks[c.Check].Method, o, run, traces[0].Coverage), true
	}
	return traced
}

// ran sorts the methods that a case entered. A request that only looked at a result counts if it is where the case could not go on.
func ran(method string, o attempt.Outcome, run fuzz.Run, coverage []target.Coverage) *blame.Ran {
	setsUp := func(i int) bool { return run.Requests[i].Name == script.Load && !o.View.Own[script.Load] }
	if s, isScript := o.Case.(*plan.Script); isScript {
		sent := o.View.Sent(s)
		setsUp = func(i int) bool {
			return s.Statements[sent[i]].Role == suite.Given && !attempt.Confirms(&s.Statements[sent[i]])
		}
	}
	r := &blame.Ran{}
	for i, c := range coverage {
		switch {
		case setsUp(i) || o.Ending == attempt.Blocked && i == len(coverage)-1:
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
