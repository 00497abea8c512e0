package attempt

import (
	"context"
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// compareBatch is the most calls that are compared at once. One that differs is enough for its method.
const compareBatch = 16

// standIns answer a submission's calls as the reference does.
type standIns struct {
	ctx        context.Context
	submission target.Interceptor
	reference  fuzz.Program
	// answers has the reference's answer to each call so far, or "" if it has none.
	answers map[target.Call]string
	// own has how the submission's own function did, on each call that has been compared.
	own map[target.Call]ownAnswer
	// referenceHangs and ownHangs count, for each method, the calls that hung.
	referenceHangs, ownHangs map[string]int
	// calls counts those that have been asked about.
	calls int
}

type ownAnswer struct {
	reply fuzz.Reply
	right bool
}

// newStandIns returns nil unless the submission and the reference can both make and answer each other's calls.
func newStandIns(r *Runner) *standIns {
	submission, intercepts := r.Target.(target.Interceptor)
	if !intercepts || r.Reference == nil {
		return nil
	}
	if _, answers := r.Reference.Dialect().(target.Interceptor); !answers {
		return nil
	}
	return &standIns{ctx: r.ctx, submission: submission, reference: r.Reference, answers: map[target.Call]string{},
		own: map[target.Call]ownAnswer{}, referenceHangs: map[string]int{}, ownHangs: map[string]int{}}
}

// HasStandIns reports whether a route may name stand-ins.
func (r *Runner) HasStandIns() bool {
	return r.standIns != nil && r.standIns.calls < blame.MaxStandInCalls
}

// answer asks the reference. The submission chose the arguments, so whatever they do to it only means that there is no answer.
func (s *standIns) answer(call target.Call) (string, error) {
	s.calls++
	answer, known := s.answers[call]
	if known || call.Arguments == "" || s.referenceHangs[call.Method] >= blame.MaxHangs {
		return answer, nil
	}
	transcripts, err := s.reference.Run(s.ctx, []fuzz.Run{s.runOf(call)})
	if err != nil || transcripts[0].Fatal() != nil {
		s.referenceHangs[call.Method]++
	} else if reply := transcripts[0].Replies[0]; reply.Fault == nil {
		answer = reply.Text
	}
	s.answers[call] = answer
	return answer, s.ctx.Err()
}

func (s *standIns) runOf(call target.Call) fuzz.Run {
	return fuzz.Run{Requests: []engine.Request{s.submission.CallRequest(call)}}
}

// run runs one run by a route with stand-ins, and returns the calls that they were asked about.
func (s *standIns) run(route blame.Route, run fuzz.Run) (t fuzz.Transcript, calls []target.Call, err error) {
	transcripts, err := s.submission.Intercept(s.ctx, route.Ways, []fuzz.Run{run}, target.StandIns{Methods: route.StandIns,
		Answer: func(call target.Call) (string, error) {
			calls = append(calls, call)
			return s.answer(call)
		}})
	if err != nil {
		return t, nil, err
	}
	return transcripts[0], calls, nil
}

// methods sorts the methods of some calls by whether the reference answered.
func (s *standIns) methods(calls []target.Call) (answered, unanswered []string) {
	for _, call := range calls {
		list := &answered
		if s.answers[call] == "" {
			list = &unanswered
		}
		if !slices.Contains(*list, call.Method) {
			*list = append(*list, call.Method)
		}
	}
	return answered, unanswered
}

// firstWrong returns the first of a method's calls that the submission's own function answers otherwise than the reference.
// A function that has hung several times is taken to hang again.
func (s *standIns) firstWrong(method string, calls []target.Call) (wrong target.Call, found bool, err error) {
	calls = slices.DeleteFunc(slices.Clone(calls), func(c target.Call) bool { return c.Method != method || s.answers[c] == "" })
	for len(calls) > 0 {
		own, known := s.own[calls[0]]
		switch {
		case known && own.right:
			calls = calls[1:]
		case known || s.ownHangs[method] >= blame.MaxHangs:
			return calls[0], true, nil
		default:
			if err := s.compare(calls[:min(len(calls), compareBatch)]); err != nil {
				return wrong, false, err
			}
		}
	}
	return wrong, false, nil
}

// compare lets the submission's own functions answer some calls, up to the first that ends the program.
func (s *standIns) compare(calls []target.Call) error {
	runs := make([]fuzz.Run, len(calls))
	for i, call := range calls {
		runs[i] = s.runOf(call)
	}
	transcripts, err := s.submission.Intercept(s.ctx, nil, runs, target.StandIns{})
	for i, t := range transcripts {
		call, reply := calls[i], t.Replies[0]
		s.own[call] = ownAnswer{reply, s.submission.SameAnswer(s.answers[call], reply)}
		if reply.Fault != nil && reply.Fault.Kind == fuzz.Timeout {
			s.ownHangs[call.Method]++
		}
	}
	return err
}
