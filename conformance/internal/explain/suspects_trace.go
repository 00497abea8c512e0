package explain

import (
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/suspect"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/fuzz"
)

const (
	// traceBatch is the most cases that are traced at once.
	traceBatch = 16
	// maxTracedFatal bounds the traced cases that hang or end the process, since each is slow.
	maxTracedFatal = 8
)

// A tracedTry is a try of a sample, with the role and the coverage of each request as far as it was compared.
type tracedTry struct {
	*blame.Try
	check    int
	right    bool
	roles    []attempt.Role
	coverage []target.Coverage
}

// steps returns the points of each step, with some more in each.
func (t *tracedTry) steps(also []*target.Point) (steps suspect.Case) {
	step := slices.Clone(also)
	for i, role := range t.roles {
		step = append(step, t.coverage[i].Points...)
		if role.Compared || i == len(t.roles)-1 {
			steps, step = append(steps, step), slices.Clone(also)
		}
	}
	return steps
}

// stack returns that of the last request.
func (t *tracedTry) stack() []target.Line {
	if len(t.coverage) == 0 {
		return nil
	}
	return t.coverage[len(t.coverage)-1].Stack
}

// beyond returns the points that it passed, and another try did not.
func (t *tracedTry) beyond(other *tracedTry) []*target.Point {
	passed := map[*target.Point]bool{}
	for _, p := range slices.Concat(other.steps(nil)...) {
		passed[p] = true
	}
	return slices.DeleteFunc(slices.Concat(t.steps(nil)...), func(p *target.Point) bool { return passed[p] })
}

// traceNew is [Explanation.trace], but traces no case again that another method's failure has been compared with.
func (e *Explanation) traceNew(tracer target.Tracer, samples []sample) (tries []*tracedTry) {
	unknown := slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return e.traced[s.Case] != nil })
	for i, t := range e.trace(tracer, unknown) {
		e.traced[unknown[i].Case] = t
	}
	for _, s := range samples {
		if t := e.traced[s.Case]; t != nil {
			tries = append(tries, t)
		}
	}
	return tries
}

// trace traces and observes some cases in their order, as far as it can.
func (e *Explanation) trace(tracer target.Tracer, samples []sample) (tries []*tracedTry) {
	for fatal := 0; len(samples) > 0 && fatal < maxTracedFatal; {
		ways := samples[0].ways
		var runs []fuzz.Run
		for _, s := range samples[:min(len(samples), traceBatch)] {
			run, err := s.Run(s.ways)
			if err != nil {
				return tries
			}
			if !maps.Equal(s.ways, ways) { // a batch shares its ways
				break
			}
			runs = append(runs, run)
		}
		traces, err := tracer.Trace(e.ctx, ways, runs)
		if err != nil || len(traces) == 0 {
			return tries
		}
		for i, trace := range traces {
			s := samples[i]
			e.log.NoteUnseen(trace.Replies)
			try, err := s.Observe(blame.Route{Ways: ways}, &trace.Transcript)
			if err != nil {
				return tries
			}
			if trace.Fatal() != nil {
				fatal++
			}
			roles := s.Roles(try)
			compared := min(len(roles), len(trace.Coverage))
			tries = append(tries, &tracedTry{try, s.check, s.right, roles[:compared], trace.Coverage[:compared]})
		}
		samples = samples[len(traces):]
	}
	return tries
}
