package blame

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/verdict"
)

// A tally counts cases by how they went.
type tally struct {
	// doubtful counts those that held though their set-up did not look right.
	passed, doubtful, failed, unreachable int
	// missing counts those that should have been run, and were not.
	missing int
	blocked []*Case
}

func (d *decider) tally(checks ...int) (t tally) {
	for _, i := range checks {
		for _, c := range d.Checks[i].Cases {
			switch status := d.status(c); {
			case c.passed() && c.Unreachable == "" || d.cured[c]:
				t.passed++
			case c.Unreachable != "":
				t.unreachable++
			case status == verdict.Unproven:
				t.missing += count(!c.Optional)
			case status == verdict.Held:
				t.doubtful++
			case status == verdict.Failed:
				t.failed++
			case status == verdict.Blocked:
				t.blocked = append(t.blocked, c)
			}
		}
	}
	return t
}

// convincing reports whether the cases that passed speak for those that were blocked.
func (t tally) convincing() bool {
	return len(t.blocked) == 0 && t.passed+t.doubtful > 0 || t.passed > 0 && blockedPerPass*t.passed >= len(t.blocked)
}

// weigh rules on a check that has not failed. One that stands for a rule is judged by all the games of its group.
func (d *decider) weigh(i int) Ruling {
	check, own := d.Checks[i], d.tally(i)
	if own.missing > 0 || len(check.Cases) == 0 {
		return Ruling{Status: verdict.Unproven, NotRun: true}
	}
	t, proven := own, own.convincing()
	if check.Rule != 0 {
		t = d.tally(d.inGroup(check.Group)...)
		proven = d.provesRule(check) && tally{passed: t.passed + t.failed, blocked: t.blocked}.convincing()
	}
	switch {
	case proven:
		return Ruling{Status: verdict.Held}
	case len(t.blocked) > t.failed:
		return Ruling{Status: verdict.Blocked, Case: t.blocked[0]}
	case own.unreachable > 0 && t.failed == 0:
		return Ruling{Status: verdict.Blocked}
	}
	return Ruling{Status: verdict.Unproven, NotRun: d.Late || d.groups[check.Group].broken == 0}
}

// clearSharedChecks lets a check hold if other methods have spoilt all its sequences, and the rest of its method's checks hold.
func (d *decider) clearSharedChecks() {
	for i, check := range d.Checks {
		spoilt := !slices.ContainsFunc(check.Cases, func(c *Case) bool { return !c.Shared || c.Unreachable == "" })
		if d.rulings[i].Status == verdict.Blocked && spoilt && d.othersHold(i) {
			d.rulings[i].Status = verdict.Held
		}
	}
}

// othersHold reports whether a check's method has other checks, and they all hold.
func (d *decider) othersHold(check int) (hold bool) {
	for i, other := range d.Checks {
		if i == check || other.Method != d.Checks[check].Method {
			continue
		}
		if d.rulings[i].Status != verdict.Held {
			return false
		}
		hold = true
	}
	return hold
}

// provesRule reports whether a check's rule went right on a step that touches no rule which is often wrong.
func (d *decider) provesRule(check *Check) bool {
	g := d.groups[check.Group]
	for rules, n := range g.right {
		if rules&check.Rule != 0 && rules&g.often == 0 && (n.generated > 0 || !check.NeedsGenerated) {
			return true
		}
	}
	return false
}

func (d *decider) inGroup(group string) (checks []int) {
	for i, check := range d.Checks {
		if check.Group == group {
			checks = append(checks, i)
		}
	}
	return checks
}

// excuses returns the test of whether one of a method's cases is left out as another's fault.
// That is a blocked one, or one that was not run since those that ended the program before it were all blocked.
func (d *decider) excuses(method string, cases []*Case) func(*Case) bool {
	excused, fatal := d.excused(method), keep(cases, (*Case).Fatal)
	cutByAnother := len(fatal) > 0 && !slices.ContainsFunc(fatal, func(c *Case) bool { return d.status(c) == verdict.Failed })
	return func(c *Case) bool {
		status := d.status(c)
		return excused && (status == verdict.Blocked || status == verdict.Unproven && c.Optional && cutByAnother)
	}
}

// countCases counts each check's cases. The one that is charged to it counts as wrong, wherever it came from.
// A call that a caller made counts only if it is wrong by itself.
func (d *decider) countCases() {
	for i, check := range d.Checks {
		r, isExcused := &d.rulings[i], d.excuses(check.Method, check.Cases)
		others := keep(check.Cases, func(c *Case) bool {
			return (c != r.Case || r.Status != verdict.Failed) && (c.Caller == "" || c.Cure == nil)
		})
		r.Counted = slices.DeleteFunc(slices.Clone(others), isExcused)
		r.Excused, r.Right = len(others)-len(r.Counted), len(keep(r.Counted, func(c *Case) bool { return d.status(c) == verdict.Held }))
		if r.Status == verdict.Failed {
			r.Counted = append(r.Counted, r.Case)
		}
	}
}

// shareGames counts each method's ordinary games, without those that another method spoilt.
func (d *decider) shareGames() {
	d.decision.Games = map[string]*verdict.Games{}
	for method, games := range d.Games {
		var share verdict.Games
		isExcused := d.excuses(method, games)
		for _, c := range games {
			status := d.status(c)
			spoilt := isExcused(c) || status == verdict.Failed && d.brokeAnother(c, method)
			share.Right, share.Played = share.Right+count(status == verdict.Held), share.Played+count(!spoilt)
			share.Unplayed += count(!spoilt && status == verdict.Unproven)
		}
		share.Played = max(share.Played, (len(games)+gamesPerCounted-1)/gamesPerCounted)
		share.Blocked = len(games) - share.Played
		d.decision.Games[method] = &share
	}
}

// brokeAnother reports whether a wrong step touched a broken rule that another method of the group answers for.
func (d *decider) brokeAnother(c *Case, method string) bool {
	group := d.check(c).Group
	return slices.ContainsFunc(d.Checks, func(check *Check) bool {
		return check.Group == group && check.Method != method && c.Rules&check.Rule&d.groups[group].broken != 0
	})
}
