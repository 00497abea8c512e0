package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/fuzz"
)

const (
	// spareGames is the number of generated games among which a rule's substitutes are looked for.
	spareGames = 600
	// substitutes is the number of games that stand in for a check's written ones.
	substitutes = 4
)

// excluded reports whether an inherited game loads a board outside the edition's restrictions,
// or is mixed for a reference of the edition's own, which may take what the built-in game refuses.
func (p *Planner) excluded(c *suite.Case) bool {
	a := p.Assignment
	if c.Mixed {
		return c.Suite.Inherited && p.Reference != nil
	}
	return c.Suite.Inherited && slices.ContainsFunc(c.Steps, func(s *suite.Step) bool {
		return s.Request.Name == script.Load && a.Manifest.Restrict.Excludes(a.Spec.Format, s.Request.Input())
	})
}

// substitute gives a check that is named after a rule, and has lost all its inherited games, the smallest
// generated ones that touch the rule. Like written games, they do not depend on the seed.
func (p *Planner) substitute(made *Plan, check *Check, cases []*suite.Case) error {
	rule := p.Assignment.Rule(check.Name)
	i := slices.IndexFunc(cases, func(c *suite.Case) bool {
		return c.Suite.Inherited && len(c.Steps) > 0 && p.Applies(c, made.Referee.Reading)
	})
	if check.Size() > 0 || rule < 0 || i < 0 || p.Recorded() {
		return nil
	}
	from := cases[i]
	request := from.Steps[len(from.Steps)-1].Request.Name
	if q := p.Assignment.Spec.Query(request); request != script.Move && (q == nil || q.Draw == nil) {
		return nil
	}
	spares, err := p.spares(made, request)
	if err != nil {
		return from.Suite.Fault(from.Line, "%w", err)
	}
	for _, t := range spares {
		if t.Reached().Has(rule) && len(check.Games) < substitutes {
			check.Games = append(check.Games, &Game{Trial: t, From: from})
		}
	}
	return nil
}

// spares returns generated games of a request, those that touch the fewest rules first, and of equals the smallest.
func (p *Planner) spares(made *Plan, request string) ([]*fuzz.Trial, error) {
	made.sparesLock.Lock()
	defer made.sparesLock.Unlock()
	if trials, known := made.spares[request]; known {
		return trials, nil
	}
	trials, err := fuzz.NewGenerator(made.Referee, 0).Next(p.ctx, request, spareGames)
	if err != nil {
		return nil, err
	}
	size := func(t *fuzz.Trial) int { return len(t.Frames) * len(t.Frames[0].Request.Input()) }
	rules := func(t *fuzz.Trial) int { return len(slices.Collect(t.Reached().All())) }
	slices.SortStableFunc(trials, func(a, b *fuzz.Trial) int {
		return cmp.Or(cmp.Compare(rules(a), rules(b)), cmp.Compare(size(a), size(b)))
	})
	if made.spares == nil {
		made.spares = map[string][]*fuzz.Trial{}
	}
	made.spares[request] = trials
	return trials, nil
}

// noteLeftOut records the inherited checks that apply under the plan's reading, and have no case left.
func (p *Planner) noteLeftOut(made *Plan, checks []*Check) {
	for _, check := range checks {
		applies := slices.ContainsFunc(check.Cases, func(c *suite.Case) bool { return c.Match == nil && p.Applies(c, made.Referee.Reading) })
		if check.Size() == 0 && check.Suite.Inherited && applies && !check.Suite.IsShared() {
			made.LeftOut = append(made.LeftOut, assignment.SuiteName(check.Suite.Name)+"/"+check.Name)
		}
	}
}

// LeftOutNotice tells the instructor of the checks that are left out. It is empty if none is.
func (p *Plan) LeftOutNotice() string {
	if len(p.LeftOut) == 0 {
		return ""
	}
	return "these inherited checks are not scored, since none of their cases fits the edition's boards or its reference: " +
		strings.Join(p.LeftOut, ", ") + ". Give each a case of your own, or list it under drop."
}
