// Package blame decides whose fault a mistake is, and which checks hold. It runs nothing, and knows no language.
//
// A try of a case, the case and its check each have a [verdict.CheckStatus]:
//
//   - A [Try] holds, fails in the call of the method under test, or is blocked by a mistake in setting up or observing.
//   - A [Case] that did not pass gets the [Observations.Experiments] that could clear the method, and has the status of
//     the try that tells most. One that still has not held gets [Observations.NextStandIns]: if it passes with the
//     reference's answers in place of another method's wrong ones, it holds, and that method is the proved cause.
//   - [Decide] fails the check of each failed case. A check with blocked cases is blocked, unless enough others passed.
//     A case that passed only by other ways costs a method behind the first ways a check. A blocked case fails its own
//     check unless another method fails, so that nothing wrong gets 30 and no method is excused by its own fault.
//
// The wrong steps of games are charged to the fewest rules that explain them. The rule that is most often wrong is
// taken first and its steps are left out, and so on. A rarer wrong step goes to a rule that stands out among such
// steps, or else to the check that its game came from. Any other rule holds if it went right on a generated step that
// touches no broken rule, and is unproven if there is no such step.
package blame

import (
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
)

// A Decision is what observations prove.
type Decision struct {
	// Checks has a ruling for each of the observations' checks.
	Checks []Ruling
	// Games has the share of each method that plays games.
	Games map[string]*verdict.Games
	// Proved has, for a method, the failing methods without whose bugs some of its cases pass.
	// Suspected has the deepest failing methods that its failed or blocked case ran, where no stand-in could tell.
	Proved, Suspected map[string][]string
	// Next is the method to fix first, and NextReason says why.
	Next, NextReason string
	// ShownBy is the method whose failure shows what is wrong with it: itself, unless it could not be tried.
	ShownBy string

	// Trace lists the cases whose entered methods would tell more about causes.
	Trace []*Case
	// Avoid has, for each group, the broken rules whose steps cost a process. Further games should keep away from them.
	Avoid map[string]engine.Set
}

// Fails reports whether any check has failed.
func (d *Decision) Fails() bool {
	return slices.ContainsFunc(d.Checks, func(r Ruling) bool { return r.Status == verdict.Failed })
}

// A Ruling is how one check stands.
type Ruling struct {
	Status verdict.CheckStatus
	// Case shows why a check failed or was blocked. It is nil if none of its cases could be tried.
	Case *Case
	// Broken has the group's broken rules, of which the check's own may be one.
	Broken engine.Set
	// NotRun says that an unproven check lacks cases, and not a way to tell it from a broken rule.
	NotRun bool
	// Counted has the check's cases that say something about its method, of which Right held. Excused counts the others.
	Counted        []*Case
	Right, Excused int
}

// Decide says which checks hold, and what caused the others not to. It does not change the observations.
func Decide(o *Observations) *Decision {
	rulings := make([]Ruling, len(o.Checks))
	d := decider{Observations: o, rulings: rulings, decision: &Decision{Checks: rulings, Avoid: map[string]engine.Set{}},
		groups: map[string]*group{}, keepsGames: o.keepsGames()}
	d.findCures()
	for _, check := range o.Checks {
		if d.groups[check.Group] == nil {
			d.groups[check.Group] = &group{right: o.rightSteps(check.Group, d.status)}
		}
	}
	d.chargeFailedCases()
	d.chargeWays()
	d.chargeBlockedCases()
	for i, check := range o.Checks {
		if rulings[i].Status != verdict.Failed {
			rulings[i] = d.weigh(i)
		}
		rulings[i].Broken = d.groups[check.Group].broken
	}
	d.clearSharedChecks()
	d.countCases()
	d.shareGames()
	d.findCauses()
	return d.decision
}

// A decider holds a decision in the making.
type decider struct {
	*Observations
	decision *Decision
	rulings  []Ruling
	groups   map[string]*group
	// cured has the cases that earn their pass with stand-ins.
	cured      map[*Case]bool
	keepsGames bool
}

// A group is the evidence about the methods whose games make the same requests.
type group struct {
	right steps
	explanation
}

func (d *decider) check(c *Case) *Check { return d.Checks[c.Check] }

// status is [Case.Status] in the light of the other cases. A cure may not count. A failure that needs earlier games is
// blocked if load is known to keep them. And a failed round trip only blocks the one of load and show that is cleared:
// a program that steps differently from two boards tells them apart, so it only shows one wrongly; one that steps
// alike where the rules do not has loaded one wrongly. Without either, both lose.
func (d *decider) status(c *Case) verdict.CheckStatus {
	switch {
	case c.Cure != nil && !d.cured[c]:
		return c.unaided()
	case d.keepsGames && c.Flaky() && !c.Best.Own[script.Load]:
		return verdict.Blocked
	case !c.RoundTrip():
		return c.Status()
	}
	cleared := ""
	if slices.ContainsFunc(d.Swaps, func(s Swap) bool { return s.Differ }) {
		cleared = script.Load
	} else if slices.ContainsFunc(d.Swaps, func(s Swap) bool { return s.ShouldDiffer }) {
		cleared = script.Show
	}
	if d.check(c).Method == cleared {
		return verdict.Blocked
	}
	return verdict.Failed
}

// fail charges a case to a check, unless one that shows the failure better has been.
func (d *decider) fail(check int, c *Case) {
	r := &d.rulings[check]
	others := d.groups[d.Checks[check].Group].broken &^ d.Checks[check].Rule
	rank := func(c *Case) []int {
		return []int{count(c.Hidden), count(len(c.Wrong.StandIns) > 0), size(c.Rules & others), count(c.Generated || c.Check != check), count(c.Generated) * c.Size}
	}
	if r.Case == nil || slices.Compare(rank(c), rank(r.Case)) < 0 {
		r.Status, r.Case = verdict.Failed, c
	}
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// chargeFailedCases fails the checks of the rules that explain the wrong steps, and the check of any other failed case.
func (d *decider) chargeFailedCases() {
	byGroup := map[string][]*Case{}
	for _, c := range d.Missed {
		if d.status(c) == verdict.Failed {
			byGroup[d.check(c).Group] = append(byGroup[d.check(c).Group], c)
		}
	}
	for name, cases := range byGroup {
		cases = withoutRepeatedFaults(cases)
		g := d.groups[name]
		g.explanation = explain(d.Checks, name, cases, g.right)
		for _, c := range cases {
			if c.Rules&g.broken == 0 && !g.delayed(c) {
				d.fail(c.Check, c)
			}
			for i, check := range d.Checks {
				if check.Group == name && c.Rules&g.broken&check.Rule != 0 {
					d.fail(i, c)
				}
			}
		}
	}
	for i, r := range d.rulings {
		if check := d.Checks[i]; r.Case != nil && r.Case.Fatal() {
			d.decision.Avoid[check.Group] |= check.Rule & d.groups[check.Group].often
		}
	}
}

// failing reports whether one of the methods has failed.
func (d *decider) failing(methods ...string) bool {
	for i, r := range d.rulings {
		if r.Status == verdict.Failed && slices.Contains(methods, d.Checks[i].Method) {
			return true
		}
	}
	return false
}

// chargeWays sees that a mistake in a case which held costs something. Unless its own method or one behind
// its ways fails anyway, it fails the last check of the last of those.
func (d *decider) chargeWays() {
	for _, c := range d.Missed {
		through := d.through(c)
		if len(through) == 0 || d.failing(through...) || d.failing(d.check(c).Method) {
			continue
		}
		for i, check := range slices.Backward(d.Checks) {
			if check.Method == through[len(through)-1] {
				d.fail(i, c)
				break
			}
		}
	}
}

// through returns the methods behind the ways by which a case that passed had gone wrong. Two ways that call the
// same methods may differ as readings do, so only ways to load and to show, which have been ranked, count whole.
func (d *decider) through(c *Case) (methods []string) {
	if !c.passed() {
		return nil
	}
	for _, family := range slices.Sorted(maps.Keys(d.MethodsOf)) {
		failed, passed := d.MethodsOf[family][c.Wrong.Ways[family]], d.MethodsOf[family][c.Best.Ways[family]]
		methods = append(methods, keep(failed, func(method string) bool { return !slices.Contains(passed, method) })...)
	}
	// The way that passed may merely not see a field that was loaded wrongly.
	byLoad := c.Fields != 0 && c.Wrong != c.Best || c.Wrong.Ways[script.Load] != c.Best.Ways[script.Load]
	byShow := c.Best.Slip != nil && c.Wrong == c.Best || c.Wrong.Ways[script.Show] != c.Best.Ways[script.Show]
	if ways := d.MethodsOf[script.Load]; byLoad && len(ways) > 0 {
		methods = append(methods, ways[c.Wrong.Ways[script.Load]]...)
	}
	if byShow {
		methods = append(methods, d.MethodsOf[script.Show][c.Wrong.Ways[script.Show]]...)
	}
	return methods
}

// excused reports whether a method's blocked cases can be another's fault: one that fails, or that may not have been examined.
func (d *decider) excused(method string) bool {
	for i, r := range d.rulings {
		if r.Status == verdict.Failed && d.Checks[i].Method != method {
			return true
		}
	}
	return d.Partial || d.Late
}

// chargeBlockedCases fails each check with a blocked case that has no excuse.
func (d *decider) chargeBlockedCases() {
	for i, check := range d.Checks {
		if t := d.tally(i); len(t.blocked) > 0 && d.rulings[i].Status != verdict.Failed && !d.excused(check.Method) {
			d.fail(i, t.blocked[0])
		}
	}
}
