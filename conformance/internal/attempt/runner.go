// Package attempt puts cases to a submission by a route, and records what came back as a [blame.Try].
// It decides nothing about fault.
//
// Games and scripts differ only behind [Case], and libraries and programs that speak the protocol only behind [Runner].
package attempt

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/fuzz"
)

// A Runner runs cases on one submission, and knows which of its ways work.
type Runner struct {
	*plan.Planner
	Target target.Target
	// Library is nil for a program that speaks the protocol.
	Library target.Library
	// Plan is nil until the submission's reading is known. Only scripts are run before that.
	Plan *plan.Plan
	// Ways has, for each way of each family, the methods that it calls. A program has one way for each request.
	Ways map[string][][]string
	// Working has each family's ways, the best first, and Dead says why one of a family was struck off.
	Working map[string][]int
	Dead    map[string]string

	ctx context.Context
	// standIns is nil if there can be none.
	standIns *standIns
	// sawHidden says that the submission has run a hidden case since it was last stopped.
	sawHidden bool
	// chainsFail says that cases go wrong when they are chained, or that one costs a process.
	chainsFail bool
}

// NewRunner returns a runner to which every way is as good as the assignment says.
func NewRunner(ctx context.Context, p *plan.Planner, t target.Target) *Runner {
	r := &Runner{Planner: p, Target: t, ctx: ctx, Ways: map[string][][]string{}, Working: map[string][]int{}, Dead: map[string]string{}}
	r.Library, _ = t.(target.Library)
	r.standIns = newStandIns(r)
	if r.Library == nil {
		for _, request := range slices.Concat([]string{script.Load, script.Move, script.Show}, p.Methods) {
			r.Ways[request] = [][]string{{request}}
		}
	} else {
		for name, family := range p.Assignment.Library.Families {
			for _, way := range family.Ways {
				r.Ways[name] = append(r.Ways[name], p.Assignment.Library.Uses(way))
			}
		}
	}
	for name, ways := range r.Ways {
		for i := range ways {
			r.Working[name] = append(r.Working[name], i)
		}
	}
	return r
}

// Send puts runs to the submission through the selected ways.
func (r *Runner) Send(ways script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	transcripts, err := r.Target.Run(r.ctx, ways, runs)
	for _, t := range transcripts {
		r.NoteUnseen(t.Replies)
	}
	return transcripts, err
}

// NoteUnseen notes in a library's replies which header fields they could not see.
func (r *Runner) NoteUnseen(replies []fuzz.Reply) {
	if format := r.Assignment.Spec.Format; r.Library != nil && len(format.Fields) > 0 {
		for i := range replies {
			script.Observe(format, &replies[i])
		}
	}
}

// Enter comes before hidden or public cases are run. Nothing that the submission kept of the first reaches the second.
func (r *Runner) Enter(hidden bool) {
	if r.sawHidden && !hidden {
		r.Target.Stop()
	}
	r.sawHidden = hidden
}

// Program returns the submission as a program, by one route.
func (r *Runner) Program(route blame.Route) fuzz.Program { return program{r, route} }

type program struct {
	runner *Runner
	route  blame.Route
}

func (p program) Run(_ context.Context, runs []fuzz.Run) (transcripts []fuzz.Transcript, _ error) {
	if len(p.route.StandIns) == 0 {
		return p.runner.Send(p.route.Ways, p.runner.limited(p.route, runs...))
	}
	for _, run := range runs {
		t, _, err := p.runner.sendWithStandIns(p.route, run)
		transcripts = append(transcripts, t)
		if err != nil || t.Fatal() != nil {
			return transcripts, err
		}
	}
	return transcripts, nil
}

// limited returns runs with the time limit of a route. It copies them only if that differs from their own.
func (r *Runner) limited(route blame.Route, runs ...fuzz.Run) []fuzz.Run {
	if route.Patience == 0 {
		return runs
	}
	runs = slices.Clone(runs)
	for i, run := range runs {
		runs[i].Limit = time.Duration(route.Patience * float64(cmp.Or(run.Limit, r.Assignment.Limits().Call)))
	}
	return runs
}

// sendWithStandIns also returns the calls that the stand-ins were asked about.
func (r *Runner) sendWithStandIns(route blame.Route, run fuzz.Run) (fuzz.Transcript, []target.Call, error) {
	t, calls, err := r.standIns.run(route, r.limited(route, run)[0])
	r.NoteUnseen(t.Replies)
	return t, calls, err
}

// CanIsolate reports whether the submission's runs can be kept further apart than they are at first.
func (r *Runner) CanIsolate() bool {
	_, ok := r.Target.(target.Isolator)
	return ok
}

// Isolate asks the submission to keep its runs further apart, and reports whether it will.
func (r *Runner) Isolate() bool { return r.CanIsolate() && r.Target.(target.Isolator).Isolate() }
