package plan

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

func gamesOf(trials []*fuzz.Trial, from *suite.Case) (games []Case) {
	for _, t := range trials {
		games = append(games, &Game{t, from})
	}
	return games
}

// ordinaryCase returns the line that stands for a method's ordinary games: the first
// that generates games of moves, a hidden one only if there is no other. It is nil if there is none.
func (p *Planner) ordinaryCase(method string) (found *suite.Case) {
	for c := range suite.Cases(p.Suites) {
		plays := c.Games > 0 && c.Request == script.Move && len(c.When) == 0 && slices.Contains(c.Suite.Methods, method)
		if plays && (found == nil || found.Suite.Hidden && !c.Suite.Hidden) {
			found = c
		}
	}
	return found
}

// addOrdinary adds the ordinary games to a check, if a line of it stands for them.
func (p *Planner) addOrdinary(made *Plan, check *Check, from *suite.Case) error {
	standsFor := func(method string) bool {
		return (check.Method == "" || check.Method == method) && p.ordinaryCase(method) == from
	}
	if !slices.ContainsFunc(from.Suite.Methods, standsFor) {
		return nil
	}
	starts, err := p.Assignment.Starts()
	if err != nil {
		return err
	}
	// Half of the games begin where a player's do. Otherwise a start that leads to many boards would outweigh the rest.
	referee := *made.Referee
	referee.Boards = slices.Concat(referee.Boards, slices.Repeat(starts, len(referee.Boards)/max(len(starts), 1)))
	trials, err := fuzz.NewGenerator(&referee, p.stream("ordinary")).Ordinary(p.ctx, p.effort().ordinaryGames)
	if err != nil {
		return from.Suite.Fault(from.Line, "%w", err)
	}
	check.Ordinary = gamesOf(trials, from)
	return nil
}

// findRules fills in each check's group and rule.
func (p *Planner) findRules(made *Plan) {
	written, generated := map[string]engine.Set{}, map[string]engine.Set{}
	for _, check := range made.Checks {
		check.Group = check.Method
		if q := p.Assignment.Spec.Query(check.Method); q != nil && q.Answer == nil { // it has no request of its own
			check.Group = script.Move
		}
		for _, g := range check.Games {
			written[check.Group] |= g.(*Game).Reached()
		}
		for _, g := range check.Generated {
			generated[check.Group] |= g.(*Game).Reached()
		}
	}
	for _, check := range made.Checks {
		if rule := p.Assignment.Rule(check.Name); rule >= 0 {
			check.Rule = 1 << rule & (written[check.Group] | generated[check.Group])
			check.RuleIsGenerated = generated[check.Group].Has(rule)
		}
	}
}
