package plan

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Plan is every case with its right answers, under one reading. Submissions share it.
type Plan struct {
	Referee *fuzz.Referee
	Maker   *script.Maker
	Checks  []*Check // by method, in the rubric's order
	// LeftOut names, as SUITE/CHECK, the inherited checks of which no case fits this edition.
	LeftOut []string

	spares map[string][]*fuzz.Trial // by request
}

// A Check is the cases of one check of one method.
type Check struct {
	*suite.Check
	Method string
	Suite  *suite.Suite
	// Games are the written ones.
	Games     []Case
	Scripts   []Case
	Generated []Case
	Matches   []*suite.Case
	// Ordinary games are not steered towards rare rules. They give the method's share of right games, and one of its checks has them.
	Ordinary []Case

	// Group names the methods whose games make the same requests.
	Group string
	// Rule has the rule of the game that the check is named after, if a step in the group touches it.
	Rule engine.Set
	// RuleIsGenerated says that such a step is a generated one.
	RuleIsGenerated bool
}

// Size returns the number of cases.
func (c *Check) Size() int {
	n := len(c.Games) + len(c.Scripts) + len(c.Generated)
	for _, m := range c.Matches {
		n += max(1, m.Match.Mazes)
	}
	return n
}

// NewPlan returns a plan without checks.
func (p *Planner) NewPlan(reading engine.Reading) (*Plan, error) {
	boards, err := p.Boards()
	made := &Plan{Referee: p.Referee(reading)}
	made.Maker = script.NewMaker(script.Maker{Library: p.Assignment.Library, Protocol: p.SpeaksProtocol(), Answer: p.answerer(made.Referee)}, boards)
	return made, err
}

func (p *Planner) makePlan(reading engine.Reading) (*Plan, error) {
	made, err := p.NewPlan(reading)
	if err != nil {
		return nil, err
	}
	for _, method := range p.Methods {
		first := len(made.Checks)
		for _, s := range p.Suites {
			for _, check := range s.Checks {
				if !slices.Contains(s.Methods, method) {
					break
				}
				// Checks of one name are one check, so a folder can add cases to an inherited one.
				i := slices.IndexFunc(made.Checks[first:], func(c *Check) bool { return c.Name == check.Name && c.Suite.Hidden == s.Hidden })
				if i < 0 {
					i, made.Checks = len(made.Checks)-first, append(made.Checks, &Check{Check: check, Method: method, Suite: s})
				}
				if err := p.AddCases(made, made.Checks[first+i], check.Cases); err != nil {
					return nil, err
				}
			}
		}
		p.noteLeftOut(made)
		made.Checks = slices.DeleteFunc(made.Checks, func(c *Check) bool { return c.Size() == 0 })
		if len(made.Checks) == first {
			return nil, p.Assignment.Manifest.Fault("rubrics/"+method, "no case of the method %s applies, so it asserts nothing; write it a suite that fits this edition, or take it out of [rubrics]", method)
		}
	}
	p.findRules(made)
	return made, p.validateReference(made)
}

// stream returns the seed of one line's cases, so that neither --only nor another suite changes them.
func (p *Planner) stream(names ...any) int64 {
	hash := fnv.New64a()
	fmt.Fprintln(hash, append([]any{p.Options.Seed}, names...)...)
	return int64(hash.Sum64() >> 1)
}

// AddCases adds to a check what the cases of a suite stand for.
func (p *Planner) AddCases(made *Plan, check *Check, cases []*suite.Case) error {
	for i, c := range cases {
		if !p.Applies(c, made.Referee.Reading) || p.excluded(c) {
			continue
		}
		if p.Recorded() && c.Games+c.Random > 0 {
			return c.Suite.Fault(c.Line, "generated cases need a reference: name one under [reference] in %s", assignment.ManifestFile)
		}
		seed := p.stream(assignment.SuiteName(c.Suite.Name), check.Name, i)
		switch {
		case c.Match != nil:
			if p.Fits(c.Match) {
				check.Matches = append(check.Matches, c)
			}
		case c.Games > 0:
			trials, err := p.generatedGames(made, c, seed)
			if err != nil {
				return c.Suite.Fault(c.Line, "%w", err)
			}
			check.Generated = append(check.Generated, gamesOf(trials, c)...)
			if err := p.addOrdinary(made, check, c); err != nil {
				return err
			}
		case len(c.Steps) > 0:
			t, err := p.WrittenGame(made.Referee, c)
			if err != nil {
				return err
			}
			if t != nil && c.Ordinary {
				check.Ordinary = append(check.Ordinary, &Game{t, c})
			} else if t != nil && c.Generated {
				check.Generated = append(check.Generated, &Game{t, c})
			} else if t != nil {
				check.Games = append(check.Games, &Game{t, c})
			}
		default:
			scripts, err := p.Scripts(made, c, seed)
			if err != nil {
				return err
			}
			check.Scripts = append(check.Scripts, scripts...)
		}
	}
	return p.substitute(made, check, cases)
}

// Applies reports whether a case's conditions hold.
func (p *Planner) Applies(c *suite.Case, reading engine.Reading) bool {
	for _, condition := range c.When {
		if name, value, isChoice := strings.Cut(condition, "="); isChoice && reading[name] != value || !isChoice && !p.Pinned.Has(p.Assignment.OpenPoint(name)) {
			return false
		}
	}
	return true
}

// answerer returns the function through which scripts ask the reference.
func (p *Planner) answerer(r *fuzz.Referee) func(fuzz.Case) (*fuzz.Trial, error) {
	return func(c fuzz.Case) (*fuzz.Trial, error) {
		if p.Recorded() {
			return nil, fmt.Errorf("this needs a reference: name one under [reference] in %s", assignment.ManifestFile)
		}
		asked := *r
		if len(c.Steps) == 1 && !p.SpeaksProtocol() && r.Spec.Query(c.Steps[0].Name) != nil {
			asked.Reference = nil // only the engine knows these; a script that the reference fails is left out later
		}
		trials, err := asked.Prepare(p.ctx, []fuzz.Case{c})
		if err != nil {
			return nil, err
		}
		return trials[0], nil
	}
}
