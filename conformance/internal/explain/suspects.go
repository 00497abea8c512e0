package explain

import (
	"maps"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/suspect"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

const (
	// traceBatch is the most cases that are traced at once.
	traceBatch = 16
	// maxTracedFatal bounds the traced cases that hang or end the process, since each is slow.
	maxTracedFatal = 8
)

// Suspects returns the lines most likely at fault in a method's first failure.
// It uses no hidden case, and whatever goes wrong in it only loses the lines.
func (e *Explanation) Suspects(method string) (suspects []verdict.Suspect) {
	tracer, traces := e.log.Target.(target.Tracer)
	wanted, check := e.log.Assignment.Manifest.Suspects, e.firstVisibleFailure(method)
	if !traces || wanted != nil && !*wanted || e.log.Late || check < 0 {
		return nil
	}
	evidence, ok := e.gatherEvidence(tracer, check)
	if !ok {
		return nil
	}
	for _, line := range suspect.Rank(evidence) {
		suspects = append(suspects, verdict.Suspect{File: line.File, Line: line.Number, Text: tracer.Source(line)})
	}
	return suspects
}

// firstVisibleFailure returns the first check of a method whose failure a student may see, or -1.
func (e *Explanation) firstVisibleFailure(method string) int {
	for i, r := range e.Checks {
		if c := e.log.Planned[i]; c.Method == method && r.Status == verdict.Failed && !c.Suite.Hidden && !r.Case.Hidden &&
			e.log.Wrong(r.Case).Case != nil { // a player's match is no case
			return i
		}
	}
	return -1
}

// gatherEvidence traces a check's failure, and cases to compare it with. It returns false if lines cannot explain it.
func (e *Explanation) gatherEvidence(tracer target.Tracer, check int) (found suspect.Evidence, ok bool) {
	shown := e.Shown[check]
	if shown.Flaky || len(shown.StandIns) > 0 || shown.First().Fault != nil && shown.First().Fault.Kind == fuzz.Missing {
		return found, false
	}
	// The first try also runs whatever a program does only once, such as setting up a class.
	failure := sampleOf(check, shown.Attempt)
	tries := e.traceSamples(tracer, []sample{failure, failure})
	if len(tries) == 0 || tries[len(tries)-1].Passed() {
		return found, false
	}
	found.Failure, found.Stack, found.Source = tries[len(tries)-1].steps, tries[len(tries)-1].stack, tracer.Source
	rule := e.log.Checks[check].Rule
	for _, t := range e.traceSamples(tracer, e.samples(check)) {
		sameMethod := e.log.Planned[t.check].Method == e.log.Planned[check].Method
		switch {
		case t.Passed():
			found.Passing = append(found.Passing, t.steps)
		case rule == 0 && t.check == check, sameMethod && t.First().Rules&rule != 0:
			found.Alike = append(found.Alike, t.steps)
		case sameMethod || e.Checks[t.check].Status == verdict.Failed: // any other may only have needed another way
			found.Others = append(found.Others, t.steps)
		}
	}
	return found, true
}

// A tracedTry is a try of a check's case, with what it ran as far as it was compared.
type tracedTry struct {
	*blame.Try
	check int
	steps suspect.Case
	stack []target.Line
}

// traceSamples traces and observes as many of some cases as it can.
func (e *Explanation) traceSamples(tracer target.Tracer, samples []sample) (tries []tracedTry) {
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
			e.log.NoteUnseen(trace.Replies)
			try, err := samples[i].Observe(blame.Route{Ways: ways}, &trace.Transcript)
			if err != nil {
				return tries
			}
			if trace.Fatal() != nil {
				fatal++
			}
			tries = append(tries, newTracedTry(samples[i], try, trace.Coverage))
		}
		samples = samples[len(traces):]
	}
	return tries
}

func newTracedTry(s sample, try *blame.Try, coverage []target.Coverage) tracedTry {
	t, roles := tracedTry{Try: try, check: s.check}, s.Roles(try)
	roles = roles[:min(len(roles), len(coverage))]
	var step []*target.Point
	for i, role := range roles {
		step, t.stack = append(step, coverage[i].Points...), coverage[i].Stack
		if role.Compared || i == len(roles)-1 {
			t.steps, step = append(t.steps, step), nil
		}
	}
	return t
}
