package exam

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/player"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

const (
	// gameTries and scriptTries bound the shrinking of one failure, so that a report is the same on any machine.
	gameTries, scriptTries = 700, 200
	// maxShrinks bounds the generated games of one check that are shrunk and charged.
	maxShrinks = 6
	// maxHangs is the number of checks on which a method may hang before the rest are taken to hang too.
	maxHangs = 3
)

// An exam is one submission's way through the suites.
type exam struct {
	*plan.Planner
	ctx        context.Context
	submission *target.Submission
	plan       *plan.Plan
	began      time.Time

	// working ranks each family's ways; dead says why one was struck off.
	working map[string][]int
	dead    map[string]string

	results    []*result // one for each check of the plan
	current    *result
	suspicions []suspicion
	flags      []string
	late       bool
	misreader  *string // what culprit found
}

// A result is how one check stands.
type result struct {
	*plan.Check
	tally   tally
	failure *verdict.Failure
	// blocked is the first case that could not be tried; excuse says why if there is no such case.
	blocked *outcome
	excuse  string
}

func (r *result) status() verdict.CheckStatus {
	switch {
	case r.failure != nil:
		return verdict.Failed
	case !r.tally.convincing() && (r.blocked != nil || r.excuse != ""):
		return verdict.Blocked
	}
	return verdict.Held
}

// fail records a check's first failure.
func (r *result) fail(o outcome) {
	if r.failure == nil {
		f := o.tell()
		f.Check, f.Rule, f.Flaky = r.Name, r.Text, o.flaky
		f.Hidden = r.Suite.Hidden || o.testCase.Origin().Suite.Hidden
		r.failure = &f
	}
}

func newExam(ctx context.Context, p *plan.Planner, s *target.Submission) *exam {
	return &exam{Planner: p, ctx: ctx, submission: s, began: time.Now(), working: map[string][]int{}, dead: map[string]string{}}
}

// Run finds out which checks a submission meets. A fault of the assignment, the
// kit or the machine is an error; one of the submission is part of the verdict.
func Run(ctx context.Context, e *plan.Planner, s *target.Submission) (*verdict.Verdict, error) {
	x := newExam(ctx, e, s)
	reading, runs := e.FirstReading(), s.Unrunnable() == ""
	var err error
	if runs && e.Assignment.Arena() == nil {
		if err = x.probe(); err == nil {
			reading, err = x.detect()
		}
	}
	if err == nil {
		x.plan, err = e.Plan(reading)
	}
	if err != nil {
		return nil, err
	}
	for _, check := range x.plan.Checks {
		x.results = append(x.results, &result{Check: check})
	}
	if !runs {
		return x.unexamined(), nil
	}
	if err := x.playMatches(); err != nil {
		return nil, err
	}
	// Written cases go first, so that a generated failure can be charged to a rule that is known to fail.
	for _, pass := range []func(*result) error{x.written, x.generated} {
		for _, x.current = range x.results {
			if err := pass(x.current); err != nil {
				return nil, err
			}
		}
	}
	x.chargeUnattributed()
	return x.verdict(), nil
}

// overdue reports whether the submission is so slow that its generated games must be cut short.
func (x *exam) overdue() bool {
	limit := x.Assignment.Limits().Total
	// The clock is asked first only because it is cheaper to read.
	if !x.late && time.Since(x.began) > limit && x.submission.Spent() > limit {
		x.late = true
		x.flags = append(x.flags, fmt.Sprintf("it had taken %v, so some generated games were not played; raise total_seconds under [limits] to play them all", limit))
	}
	return x.late
}

// settle runs some of a check's cases, unless they are sure to hang.
func (x *exam) settle(r *result, s *settling, cases []plan.Case) error {
	if len(cases) == 0 {
		return nil
	}
	if hang := x.hopeless(r.Method); hang != nil {
		if r.failure == nil {
			r.failure = new(*hang)
			r.failure.Check, r.failure.Rule = r.Name, r.Text
		}
		return nil
	}
	cases = slices.DeleteFunc(slices.Clone(cases), func(c plan.Case) bool {
		reason := s.view.needsDead(c)
		r.excuse = cmp.Or(r.excuse, reason)
		return reason != ""
	})
	s.exam = x
	err := s.run(cases)
	for ending, n := range s.tally {
		r.tally[ending] += n
	}
	r.blocked = cmp.Or(r.blocked, s.blocked)
	return err
}

// needsDead says why a case cannot be tried, if it needs a way to load or to show and the only ones hang.
func (v *view) needsDead(c plan.Case) (reason string) {
	if len(v.dead) == 0 {
		return ""
	}
	run, _ := v.run(c, v.first()) // a fault shows when it is sent
	for _, family := range []string{script.Load, script.Show} {
		needed := slices.ContainsFunc(run.Requests, func(r engine.Request) bool { return r.Name == family })
		if s, ok := c.(*plan.Script); ok && !v.protocol {
			needed = slices.ContainsFunc(v.sent(s), func(i int) bool { return slices.Contains(s.Ways[i], family) })
		}
		if needed && !v.own[family] {
			reason = cmp.Or(reason, v.dead[family])
		}
	}
	return reason
}

// hopeless returns a hang of a method that has hung on several checks, and passed no case.
func (x *exam) hopeless(method string) (hang *verdict.Failure) {
	hangs := 0
	for _, r := range x.results {
		if r.Method != method {
			continue
		}
		if r.tally.passes() > 0 {
			return nil
		}
		if f := r.failure; f != nil && f.Fault != nil && (f.Fault.Kind == string(fuzz.Timeout) || f.Fault.Kind == string(fuzz.Flood)) {
			hangs, hang = hangs+1, cmp.Or(hang, f)
		}
	}
	if hangs < maxHangs {
		return nil
	}
	return hang
}

// written runs a check's written games and its scripts, up to the first failure.
func (x *exam) written(r *result) error {
	if r.failure == nil {
		games := &settling{view: x.view(r.Method, true)}
		games.charge = func(o outcome) (bool, error) { return x.chargeWritten(r, games.view, o) }
		if err := x.settle(r, games, r.Games); err != nil || r.failure != nil {
			return err
		}
	}
	scripts := &settling{view: x.view(r.Method, false)}
	scripts.charge = func(o outcome) (more bool, err error) {
		if !o.flaky {
			o, err = x.shrinkScript(scripts.view, o)
		}
		r.fail(o)
		return false, err
	}
	return x.settle(r, scripts, r.Scripts)
}

// chargeWritten fails the check of a written game, unless the failure shrinks
// to a step that has nothing to do with the check's rule. A board cannot help
// touching other rules, and a bug in one of them is charged there.
func (x *exam) chargeWritten(r *result, v *view, o outcome) (more bool, err error) {
	if rule := x.Assignment.Rule(r.Name); rule >= 0 && !o.fault.Fatal() && o.finding.Rules != 0 {
		small, err := x.shrinkGame(v, o)
		if err != nil {
			return false, err
		}
		touched := slices.ContainsFunc(small.finding.Frames, func(f fuzz.Frame) bool { return f.Outcome.Rules.Has(rule) })
		if other := x.checkFor(r, small.finding); other != r && !touched && !small.finding.Rules.Has(rule) {
			other.fail(small)
			r.excuse = cmp.Or(r.excuse, "some checks could not be tried, since their boards also need the rule "+other.Name+", which fails")
			return true, nil
		}
	}
	r.fail(o)
	return false, nil
}

// generated runs a check's generated games. Each failure is shrunk, and charged to the rule of its wrong step.
func (x *exam) generated(r *result) error {
	s, shrinks := &settling{view: x.view(r.Method, true)}, 0
	s.known = func(o *outcome) bool { return x.checkFor(r, o.finding).failure != nil }
	s.charge = func(o outcome) (more bool, err error) {
		o, err = x.shrinkGame(s.view, o)
		x.checkFor(r, o.finding).fail(o)
		shrinks++
		return shrinks < maxShrinks && !o.fault.Fatal(), err
	}
	return x.settle(r, s, r.Generated)
}

// checkFor returns the check that a game's failure is charged to: that of a
// rule that the wrong step touched, one that has failed already if there is
// one, else the most specific; and failing that, the check that the game is from.
func (x *exam) checkFor(from *result, f *fuzz.Finding) *result {
	found := from
	for rule := range f.Rules.All() {
		var check *result
		for _, r := range x.results {
			if r.Name == x.Assignment.Spec.Rules[rule].Name && (r.Method == from.Method || check == nil && x.alsoMoves(r, f)) {
				check = r
			}
		}
		if check != nil && (found == from || found.failure == nil || check.failure != nil) {
			found = check
		}
	}
	return found
}

// alsoMoves reports whether a check of another method makes the same request as a finding's, as a method without a request of its own does.
func (x *exam) alsoMoves(r *result, f *fuzz.Finding) bool {
	q := x.Assignment.Spec.Query(r.Method)
	return q != nil && q.Answer == nil && f.Request().Name == script.Move
}

// playMatches puts a player through the matches of every check.
func (x *exam) playMatches() error {
	if x.Assignment.Arena() == nil {
		return nil
	}
	judge, err := player.NewJudge(x.ctx, x.Planner, x.submission, x.overdue)
	if err != nil {
		return err
	}
	for _, r := range x.results {
		for i := 0; i < len(r.Matches) && r.failure == nil; i++ {
			held, f, err := judge.Try(r.Matches[i])
			if err != nil {
				return err
			}
			r.tally[passed] += held
			if f != nil {
				f.Check, f.Rule, f.Hidden, r.failure = r.Name, r.Text, r.Suite.Hidden, f
				x.advise(f.Fault)
			} else if held == 0 {
				r.excuse = "the player played no game as far as " + r.Matches[i].Match.StopsAfter
			}
		}
	}
	return nil
}

// advise flags a fault, which may be nil, if it may be the assignment's doing.
func (x *exam) advise(f *verdict.Fault) {
	if adviser, ok := x.submission.Target.(target.Adviser); ok && f != nil {
		if flag := adviser.Advise(f.Message); flag != "" && !slices.Contains(x.flags, flag) {
			x.flags = append(x.flags, flag)
		}
	}
}
