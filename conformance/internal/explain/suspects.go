package explain

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/suspect"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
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
	shown, method, rule := e.Shown[check], e.log.Planned[check].Method, e.log.Checks[check].Rule
	if shown.Flaky || len(shown.StandIns) > 0 || shown.First().Fault != nil && shown.First().Fault.Kind == fuzz.Missing {
		return found, false
	}
	twice := e.trace(tracer, slices.Repeat([]sample{sampleOf(check, shown.Attempt)}, 2))
	if len(twice) == 0 || twice[len(twice)-1].Passed() {
		return found, false
	}
	// What only the first try ran, such as filling a cache, has served all the method's cases.
	failure := twice[len(twice)-1]
	once := twice[0].beyond(failure)
	found = suspect.Evidence{Failure: failure.steps(once), Stack: failure.stack(), Source: tracer.Source}
	tries := e.traceNew(tracer, e.samples(check))
	for _, t := range tries {
		var also []*target.Point
		sameMethod := e.log.Planned[t.check].Method == method
		if sameMethod {
			also = once
		}
		switch {
		case t.Passed():
			found.Passing = append(found.Passing, t.steps(also))
		case t.right: // it is only too slow to trace
		case rule == 0 && t.check == check, sameMethod && t.First().Rules&rule != 0:
			found.Alike = append(found.Alike, t.steps(also))
		default:
			found.Others = append(found.Others, t.steps(also))
		}
	}
	found.Cleared = e.clearedFunctions(e.shownRight(check), append(tries, failure))
	return found, true
}

// shownRight returns the methods that are not at fault in a check's failure: all their
// own checks held, or it failed all the same when stand-ins gave their answers.
func (e *Explanation) shownRight(check int) map[string]bool {
	right := map[string]bool{}
	for i, r := range e.Checks {
		method := e.log.Planned[i].Method
		held, known := right[method]
		right[method] = r.Status == verdict.Held && (held || !known)
	}
	for _, method := range e.Checks[check].Case.Answered() {
		right[method] = true
	}
	right[e.log.Planned[check].Method], right[e.Next] = false, false
	return right
}

// clearedFunctions returns the functions of the methods that are right, and their helpers.
// A helper is theirs if their own cases run it by no other method, and nothing runs it without one of them.
func (e *Explanation) clearedFunctions(right map[string]bool, tries []*tracedTry) map[string]bool {
	cleared, runsWithout := map[string]bool{}, map[string]bool{}
	for _, t := range tries {
		for _, c := range t.coverage {
			some := slices.ContainsFunc(c.Methods, func(m string) bool { return right[m] })
			own := right[e.log.Planned[t.check].Method] && !slices.ContainsFunc(c.Methods, func(m string) bool { return !right[m] })
			for _, p := range c.Points {
				if !some {
					runsWithout[p.Function] = true
				} else if own || right[p.Method] {
					cleared[p.Function] = true
				}
			}
		}
	}
	for function := range runsWithout {
		delete(cleared, function)
	}
	return cleared
}
