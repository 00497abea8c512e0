package blame

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// steps counts steps by the rules that they touched.
type steps map[engine.Set]struct{ all, generated int }

// rightSteps counts the steps that went right in a group's games, by the status that each game is given.
func (o *Observations) rightSteps(group string, statusOf func(*Case) verdict.CheckStatus) steps {
	right := steps{}
	for _, check := range o.Checks {
		for i := 0; i < len(check.Cases) && check.Group == group; i++ {
			c := check.Cases[i]
			try, status := c.Best, statusOf(c)
			if c.Cure != nil && status == verdict.Held {
				try = c.Cure
			}
			if try == nil || try.Steps == nil || status == verdict.Blocked || c.RoundTrip() {
				continue
			}
			for rules := range try.Steps {
				n := right[rules]
				n.all, n.generated = n.all+1, n.generated+count(c.Generated)
				right[rules] = n
			}
		}
	}
	return right
}

// An explanation is the fewest rules that account for the wrong steps of a group.
type explanation struct {
	broken engine.Set
	// often has those of them that are wrong so often that a step which touches one proves nothing about other rules.
	often engine.Set
}

// delayed reports whether a wrong step may only show what a broken rule did earlier in its game, such as a direction that was not reset.
func (e explanation) delayed(c *Case) bool { return c.Rules&e.often == 0 && c.Earlier&e.often != 0 }

func size(s engine.Set) int { return bits.OnesCount64(uint64(s)) }

// A spectrum is the steps of one group, each as the rules that it touched.
type spectrum struct {
	wrong []*Case
	right steps
}

// share returns the part of a rule's steps that are wrong, among those that touch none of some other rules.
// One more right step is assumed, so that of two rules that are always wrong the one with more steps leads.
func (s spectrum) share(rule, without engine.Set) float64 {
	wrong, right := 0, 1
	for _, c := range s.wrong {
		wrong += count(c.Rules&rule != 0 && c.Rules&without == 0)
	}
	for rules, n := range s.right {
		right += count(rules&rule != 0 && rules&without == 0) * n.all
	}
	return float64(wrong) / float64(wrong+right)
}

// worst returns the candidate with the highest share. Of equals it takes the most specific, which is the last.
func (s spectrum) worst(candidates, without engine.Set) (rule engine.Set, share float64) {
	for i := range candidates.All() {
		if other := s.share(1<<i, without); other > 0 && other >= share {
			rule, share = 1<<i, other
		}
	}
	return rule, share
}

// explain finds the broken rules among those that have a check in a group.
// A wrong case that touches none of them is the failure of its own check.
func explain(checks []*Check, group string, wrong []*Case, right steps) (e explanation) {
	var candidates engine.Set
	for _, check := range checks {
		if check.Group == group {
			candidates |= check.Rule
		}
	}
	s := spectrum{wrong, right}
	for rule, share := s.worst(candidates, 0); share >= oftenWrong; rule, share = s.worst(candidates, e.often) {
		e.often |= rule
	}
	e.often = s.withoutRedundant(e.often)
	e.broken = e.often

	// What is left is rare.
	s.wrong = slices.DeleteFunc(slices.Clone(wrong), e.delayed)
	for rule := s.rare(candidates, e.broken); rule != 0; rule = s.rare(candidates, e.broken) {
		e.broken |= rule
	}
	explained := e.broken
	for _, c := range s.wrong {
		switch {
		case c.Rules&explained != 0:
		case !c.Generated: // it shows a corner of the rule that it was written for
			e.broken |= c.Rules & checks[c.Check].Rule
		case size(c.Rules) == 1:
			e.broken |= c.Rules & candidates
		}
	}
	return e
}

// rare returns the rule that best explains the wrong steps which touch no broken one, or 0. It must
// be in half of them, and its steps must go wrong far more often than others. A bug that depends on
// the size of the board or the length of the game has no such rule.
func (s spectrum) rare(candidates, broken engine.Set) (best engine.Set) {
	left := slices.DeleteFunc(slices.Clone(s.wrong), func(c *Case) bool { return c.Rules&broken != 0 || c.Rules == 0 })
	if len(slices.DeleteFunc(slices.Clone(left), func(c *Case) bool { return !c.Generated })) < minRareSteps {
		return 0
	}
	bestScore := 0.0
	for i := range candidates.All() {
		rule, covered := engine.Set(1)<<i, 0
		for _, c := range left {
			covered += count(c.Rules&rule != 0)
		}
		share := s.share(rule, broken)
		if score := share * float64(covered); 2*covered >= len(left) && share > farMore*s.share(^rule, broken|rule) && score >= bestScore {
			best, bestScore = rule, score
		}
	}
	return best
}

// withoutRedundant drops each rule whose wrong steps all touch another that is nearly as often wrong.
func (s spectrum) withoutRedundant(rules engine.Set) engine.Set {
	for _, i := range slices.Backward(slices.Collect(rules.All())) {
		rule := engine.Set(1) << i
		var rivals engine.Set
		for j := range (rules &^ rule).All() {
			if s.share(1<<j, 0) >= nearlyAs*s.share(rule, 0) {
				rivals.Add(j)
			}
		}
		if s.share(rule, rivals) == 0 {
			rules &^= rule
		}
	}
	return rules
}

// withoutRepeatedFaults leaves out each fault past an open point that also arose before one, where the rules
// that lead to it are known. One endless loop would otherwise break every law that was at stake when it came.
func withoutRepeatedFaults(wrong []*Case) []*Case {
	known := map[string]bool{}
	for _, c := range wrong {
		if c.Fault != nil && !c.Open && c.Rules != 0 {
			known[identify(c.Fault)] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(wrong), func(c *Case) bool { return c.Open && c.Fault != nil && known[identify(c.Fault)] })
}

// identify names a fault. Where a hang or a crash is seen differs from run to run, so only its kind counts.
func identify(f *fuzz.Fault) string {
	if f.Fatal() {
		return string(f.Kind)
	}
	return fmt.Sprint(f.Kind, f.Classes, f.Where[:min(len(f.Where), 1)])
}
