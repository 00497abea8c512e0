package conformance

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A plan is every case with its right answers, under one reading. Submissions share it.
type plan struct {
	referee *fuzz.Referee
	maker   *script.Maker
	checks  []*checkPlan // by method, in the rubric's order
}

// A checkPlan is the cases of one check of one method.
type checkPlan struct {
	*suite.Check
	method string
	suite  *suite.Suite
	// games are the written ones.
	games     []testCase
	scripts   []testCase
	generated []testCase
	matches   []*suite.Case
}

func (c *checkPlan) size() int {
	n := len(c.games) + len(c.scripts) + len(c.generated)
	for _, m := range c.matches {
		n += max(1, m.Match.Mazes)
	}
	return n
}

// plan returns the plan for a reading, which it makes once.
func (e *Examiner) plan(reading engine.Reading) (*plan, error) {
	key := fmt.Sprint(reading)
	e.lock.Lock()
	if e.plans[key] == nil {
		e.plans[key] = sync.OnceValues(func() (*plan, error) { return e.makePlan(reading) })
	}
	made := e.plans[key]
	e.lock.Unlock()
	return made()
}

// newPlan returns a plan without checks.
func (e *Examiner) newPlan(reading engine.Reading) (*plan, error) {
	boards, err := e.boards()
	p := &plan{referee: e.referee(reading)}
	p.maker = script.NewMaker(script.Maker{Library: e.assignment.library, Protocol: e.rubric == boardRubric, Answer: e.answerer(p.referee)}, boards)
	return p, err
}

func (e *Examiner) makePlan(reading engine.Reading) (*plan, error) {
	p, err := e.newPlan(reading)
	if err != nil {
		return nil, err
	}
	for _, method := range e.methods {
		first := len(p.checks)
		for _, s := range e.suites {
			for _, check := range s.Checks {
				if !slices.Contains(s.Methods, method) {
					break
				}
				// Checks of one name are one check, so a folder can add cases to an inherited one.
				i := slices.IndexFunc(p.checks[first:], func(c *checkPlan) bool { return c.Name == check.Name && c.suite.Hidden == s.Hidden })
				if i < 0 {
					i, p.checks = len(p.checks)-first, append(p.checks, &checkPlan{Check: check, method: method, suite: s})
				}
				if err := e.addCases(p, p.checks[first+i], check.Cases); err != nil {
					return nil, err
				}
			}
		}
		if p.checks = slices.DeleteFunc(p.checks, func(c *checkPlan) bool { return c.size() == 0 }); len(p.checks) == first {
			return nil, e.assignment.manifest.Fault("rubrics/"+method, "no case of the method %s applies, so it asserts nothing", method)
		}
	}
	return p, e.vetReference(p)
}

func (e *Examiner) addCases(p *plan, check *checkPlan, cases []*suite.Case) error {
	for i, c := range cases {
		if !e.applies(c, p.referee.Reading) {
			continue
		}
		if e.recorded() && c.Games+c.Random > 0 {
			return c.Suite.Fault(c.Line, "generated cases need a reference: name one under [reference] in %s", manifestName)
		}
		// Each line has its own stream, so that neither --only nor another suite changes its cases.
		hash := fnv.New64a()
		fmt.Fprintln(hash, e.options.Seed, suiteName(c.Suite.Name), check.Name, i)
		seed := int64(hash.Sum64() >> 1)
		switch {
		case c.Match != nil:
			if e.fits(c.Match) {
				check.matches = append(check.matches, c)
			}
		case c.Games > 0:
			trials, err := fuzz.NewGenerator(p.referee, seed).Next(e.life, c.Request, c.Games)
			if err != nil {
				return c.Suite.Fault(c.Line, "%w", err)
			}
			for _, t := range trials {
				check.generated = append(check.generated, &game{t, c})
			}
		case len(c.Steps) > 0:
			t, err := e.writtenGame(p.referee, c)
			if err != nil {
				return err
			}
			if t != nil && c.Generated {
				check.generated = append(check.generated, &game{t, c})
			} else if t != nil {
				check.games = append(check.games, &game{t, c})
			}
		default:
			scripts, err := e.scripts(p, c, seed)
			if err != nil {
				return err
			}
			check.scripts = append(check.scripts, scripts...)
		}
	}
	return nil
}

// applies reports whether a case's conditions hold.
func (e *Examiner) applies(c *suite.Case, reading engine.Reading) bool {
	for _, condition := range c.When {
		if name, value, isChoice := strings.Cut(condition, "="); isChoice && reading[name] != value || !isChoice && !e.pinned.Has(e.assignment.openPoint(name)) {
			return false
		}
	}
	return true
}

// answerer returns the function through which scripts ask the reference.
func (e *Examiner) answerer(r *fuzz.Referee) func(fuzz.Case) (*fuzz.Trial, error) {
	return func(c fuzz.Case) (*fuzz.Trial, error) {
		if e.recorded() {
			return nil, fmt.Errorf("this needs a reference: name one under [reference] in %s", manifestName)
		}
		asked := *r
		if len(c.Steps) == 1 && e.rubric == classRubric && r.Spec.Query(c.Steps[0].Name) != nil {
			asked.Reference = nil // only the engine knows these; a script that the reference fails is left out later
		}
		trials, err := asked.Prepare(e.life, []fuzz.Case{c})
		if err != nil {
			return nil, err
		}
		return trials[0], nil
	}
}
