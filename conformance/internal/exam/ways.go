package exam

import (
	"context"

	"github.com/trenta/trenta/conformance/internal/attempt"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/fuzz"
)

// view returns the ways for a method's scripts or games, as they are ranked now.
func (x *exam) view(method string, games bool) *attempt.View {
	return attempt.NewView(x.Assignment, x.submission.Target, attempt.Ranking{Working: x.working, Dead: x.dead}, method, games)
}

// judge says how a case went.
func (x *exam) judge(c plan.Case, v *attempt.View, s script.Selection, t *fuzz.Transcript) (attempt.Outcome, error) {
	var referee *fuzz.Referee // only scripts are judged before there is a plan
	if x.plan != nil {
		referee = x.plan.Referee
	}
	return v.Judge(x.ctx, referee, c, s, t)
}

// send puts runs to the submission through the selected ways.
func (x *exam) send(s script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	transcripts, err := x.submission.Run(x.ctx, s, runs)
	for _, t := range transcripts {
		x.observeFields(t.Replies)
	}
	return transcripts, err
}

// observeFields notes in a library's replies which header fields they could not see.
func (x *exam) observeFields(replies []fuzz.Reply) {
	if format := x.Assignment.Spec.Format; x.isLibrary() && len(format.Fields) > 0 {
		for i := range replies {
			script.Observe(format, &replies[i])
		}
	}
}

func (x *exam) isLibrary() bool { return target.IsLibrary(x.submission.Target) }

// through is the submission as a [fuzz.Program], by one selection of ways.
type through struct {
	exam      *exam
	selection script.Selection
}

func (t through) Run(_ context.Context, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	return t.exam.send(t.selection, runs)
}

// users returns the methods behind a selected way.
func (x *exam) users(family string, s script.Selection) []string {
	if !x.isLibrary() {
		return []string{family}
	}
	return x.Assignment.Library.UsedBy(family, s[family])
}

// loaders returns the methods behind all the ways to load.
func (x *exam) loaders() (methods []string) {
	if f := x.Assignment.Library.Families[script.Load]; f != nil {
		for way := range f.Ways {
			methods = append(methods, x.users(script.Load, script.Selection{script.Load: way})...)
		}
	}
	return methods
}
