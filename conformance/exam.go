package conformance

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

const (
	// gameTries and scriptTries bound the shrinking of one failure, so that a report is the same on any machine.
	gameTries, scriptTries = 700, 200
	// mostShrinks bounds the generated games of one check that are shrunk and charged.
	mostShrinks = 6
	// mostHangs is the number of checks on which a method may hang before the rest are taken to hang too.
	mostHangs = 3
	// kitFault is the kind of fault by which the adapter reports one of its own.
	kitFault fuzz.FaultKind = "kit"
)

func kitError(f *fuzz.Fault) error {
	return fmt.Errorf("the Java adapter failed, which is a fault of trenta: %s", f.Message)
}

// An exam is one submission's way through the suites.
type exam struct {
	*Examiner
	ctx     context.Context
	subject *subject
	plan    *plan
	began   time.Time

	// working ranks each family's ways; dead says why one was struck off.
	working  map[string][]int
	dead     map[string]string
	trackers map[string]string
	selected script.Selection // what the adapter was last told

	results    []*result // one for each check of the plan
	current    *result
	suspicions []suspicion
	flags      []string
	late       bool
	misreader  *string // what culprit found
}

// A result is how one check stands.
type result struct {
	*checkPlan
	tally   tally
	failure *Failure
	// blocked is the first case that could not be tried; excuse says why if there is no such case.
	blocked *outcome
	excuse  string
}

func (r *result) status() CheckStatus {
	switch {
	case r.failure != nil:
		return Failed
	case !r.tally.convincing() && (r.blocked != nil || r.excuse != ""):
		return Blocked
	}
	return Held
}

// fail records a check's first failure.
func (r *result) fail(o outcome) {
	if r.failure == nil {
		f := o.tell()
		f.Check, f.Rule, f.Flaky = r.Name, r.Text, o.flaky
		f.Hidden = r.suite.Hidden || o.testCase.source().Suite.Hidden
		r.failure = &f
	}
}

func place(c *suite.Case, line int) string { return fmt.Sprintf("%s:%d", c.Suite.Name, line) }

func (e *Examiner) newExam(ctx context.Context, s *subject) *exam {
	return &exam{Examiner: e, ctx: ctx, subject: s, began: time.Now(),
		working: map[string][]int{}, dead: map[string]string{}, trackers: map[string]string{}}
}

func (e *Examiner) examine(ctx context.Context, s *subject) (*Verdict, error) {
	x := e.newExam(ctx, s)
	reading, runs := e.firstReading(), cmp.Or(s.notBuilt, s.refused) == ""
	var err error
	if runs && e.assignment.Arena() == nil {
		if err = x.probe(); err == nil {
			reading, err = x.detect()
		}
	}
	if err == nil {
		x.plan, err = e.plan(reading)
	}
	if err != nil {
		return nil, err
	}
	for _, check := range x.plan.checks {
		x.results = append(x.results, &result{checkPlan: check})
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
	x.closeLoopholes()
	return x.verdict(), nil
}

// overdue reports whether the submission is so slow that its generated games must be cut short.
func (x *exam) overdue() bool {
	limit := seconds(x.assignment.manifest.Limits.TotalSeconds, defaultTotalSeconds)
	// The clock is asked first only because it is cheaper to read.
	if d := x.subject.driver; !x.late && time.Since(x.began) > limit && d != nil && d.Spent() > limit {
		x.late = true
		x.flags = append(x.flags, fmt.Sprintf("it had taken %v, so some generated games were not played; raise total_seconds under [limits] to play them all", limit))
	}
	return x.late
}

// settle runs some of a check's cases, unless they are sure to hang.
func (x *exam) settle(r *result, s *settling, cases []testCase) error {
	if len(cases) == 0 {
		return nil
	}
	if hang := x.hopeless(r.method); hang != nil {
		if r.failure == nil {
			r.failure = new(*hang)
			r.failure.Check, r.failure.Rule = r.Name, r.Text
		}
		return nil
	}
	cases = slices.DeleteFunc(slices.Clone(cases), func(c testCase) bool {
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
func (v *view) needsDead(c testCase) (reason string) {
	if len(v.dead) == 0 {
		return ""
	}
	run, _ := c.run(v, v.first()) // a fault shows when it is sent
	for _, family := range []string{script.Load, script.Show} {
		needed := slices.ContainsFunc(run.Requests, func(r engine.Request) bool { return r.Name == family })
		if s, ok := c.(*scripted); ok && !v.protocol {
			needed = slices.ContainsFunc(s.sent(v), func(i int) bool { return slices.Contains(s.ways[i], family) })
		}
		if needed && !v.own[family] {
			reason = cmp.Or(reason, v.dead[family])
		}
	}
	return reason
}

// hopeless returns a hang of a method that has hung on several checks, and passed no case.
func (x *exam) hopeless(method string) (hang *Failure) {
	hangs := 0
	for _, r := range x.results {
		if r.method != method {
			continue
		}
		if r.tally.passes() > 0 {
			return nil
		}
		if f := r.failure; f != nil && f.Fault != nil && (f.Fault.Kind == string(fuzz.Timeout) || f.Fault.Kind == string(fuzz.Flood)) {
			hangs, hang = hangs+1, cmp.Or(hang, f)
		}
	}
	if hangs < mostHangs {
		return nil
	}
	return hang
}

// written runs a check's written games and its scripts, up to the first failure.
func (x *exam) written(r *result) error {
	if r.failure == nil {
		games := &settling{view: x.view(r.method, true)}
		games.charge = func(o outcome) (bool, error) { return x.chargeWritten(r, games.view, o) }
		if err := x.settle(r, games, r.games); err != nil || r.failure != nil {
			return err
		}
	}
	scripts := &settling{view: x.view(r.method, false)}
	scripts.charge = func(o outcome) (more bool, err error) {
		if !o.flaky {
			o, err = x.shrinkScript(scripts.view, o)
		}
		r.fail(o)
		return false, err
	}
	return x.settle(r, scripts, r.scripts)
}

// chargeWritten fails the check of a written game, unless the failure shrinks
// to a step that has nothing to do with the check's rule. A board cannot help
// touching other rules, and a bug in one of them is charged there.
func (x *exam) chargeWritten(r *result, v *view, o outcome) (more bool, err error) {
	if rule := x.assignment.rule(r.Name); rule >= 0 && !o.fault.Fatal() && o.finding.Rules != 0 {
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
	s, shrinks := &settling{view: x.view(r.method, true)}, 0
	s.known = func(o *outcome) bool { return x.checkFor(r, o.finding).failure != nil }
	s.charge = func(o outcome) (more bool, err error) {
		o, err = x.shrinkGame(s.view, o)
		x.checkFor(r, o.finding).fail(o)
		shrinks++
		return shrinks < mostShrinks && !o.fault.Fatal(), err
	}
	return x.settle(r, s, r.generated)
}

// checkFor returns the check that a game's failure is charged to: that of a
// rule that the wrong step touched, one that has failed already if there is
// one, else the most specific; and failing that, the check that the game is from.
func (x *exam) checkFor(from *result, f *fuzz.Finding) *result {
	found := from
	for rule := range f.Rules.All() {
		var check *result
		for _, r := range x.results {
			if r.Name == x.assignment.Spec.Rules[rule].Name && (r.method == from.method || check == nil && x.alsoMoves(r, f)) {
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
	q := x.assignment.Spec.Query(r.method)
	return q != nil && q.Answer == nil && f.Request().Name == script.Move
}
