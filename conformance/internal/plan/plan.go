package plan

import (
	"fmt"
	"hash/fnv"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/internal/progress"
)

// A Plan is every case with its right answers, under one reading. Submissions share it.
type Plan struct {
	Referee *fuzz.Referee
	Maker   *script.Maker
	Checks  []*Check // by method, in the rubric's order
	// LeftOut names, as SUITE/CHECK, the inherited checks of which no case fits this edition.
	LeftOut []string

	sparesLock sync.Mutex
	spares     map[string][]*fuzz.Trial // by request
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
	// Asked counts the drawn cases and steps that were put to the reference, and Unanswered those on which it threw, hung or crashed.
	Asked, Unanswered int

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
	made.Maker = script.NewMaker(script.Maker{Library: p.Assignment.Library, Protocol: p.SpeaksProtocol(),
		Answer: p.answerer(made.Referee), Helpers: p.helpers, Spec: p.Assignment.Spec, Reading: reading,
		EngineAnswers: p.Reference == nil}, boards)
	return made, err
}

func (p *Planner) makePlan(reading engine.Reading) (*Plan, error) {
	task := progress.Start(p.ctx, "making cases for methods", len(p.Methods))
	defer task.End()
	made, err := p.NewPlan(reading)
	if err != nil {
		return nil, err
	}
	checks, faults := make([][]*Check, len(p.Methods)), make([]error, len(p.Methods))
	var failed atomic.Bool
	var work errgroup.Group
	work.SetLimit(1) // an instructor's reference is one process
	if p.Reference == nil {
		work.SetLimit(runtime.GOMAXPROCS(0))
	}
	for i := 0; i < len(p.Methods) && !failed.Load(); i++ {
		work.Go(func() error {
			checks[i], faults[i] = p.checksOf(made, p.Methods[i])
			failed.CompareAndSwap(false, faults[i] != nil)
			task.Add(1)
			return nil
		})
	}
	_ = work.Wait() // the first method's fault is wanted, and not the soonest
	for i, method := range p.Methods {
		if faults[i] != nil {
			return nil, faults[i]
		}
		p.noteLeftOut(made, checks[i])
		kept := slices.DeleteFunc(checks[i], func(c *Check) bool { return c.Size() == 0 })
		if len(kept) == 0 {
			return nil, p.Assignment.Manifest.Fault("rubrics/"+method, "no case of the method %s applies, so it asserts nothing; "+
				"write it a suite that fits this edition, or take it out of [rubrics]", method)
		}
		made.Checks = append(made.Checks, kept...)
	}
	p.findRules(made)
	return made, p.validateReference(made)
}

// checksOf makes a method's checks. Those of one name are one check, so a folder can add cases to an inherited one.
func (p *Planner) checksOf(made *Plan, method string) (checks []*Check, err error) {
	for _, s := range p.Suites {
		if !slices.Contains(s.Methods, method) {
			continue
		}
		for _, check := range s.Checks {
			i := slices.IndexFunc(checks, func(c *Check) bool { return c.Name == check.Name && c.Suite.Hidden == s.Hidden })
			if i < 0 {
				i, checks = len(checks), append(checks, &Check{Check: check, Method: method, Suite: s})
			}
			if err := p.AddCases(made, checks[i], check.Cases); err != nil {
				return nil, err
			}
		}
	}
	return checks, nil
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
		if !p.Applies(c, made.Referee.Reading) || p.excluded(c) || made.Maker.Protocol && assignment.ClassOnly(c) {
			continue
		}
		if p.Recorded() && c.Games+c.Random > 0 {
			return c.Suite.Fault(c.Line, "generated cases need a reference: name one under [reference] in %s", assignment.ManifestFile)
		}
		seed := p.stream(assignment.SuiteName(c.Suite.Name), check.Name, i)
		if c.Sharers != nil {
			seed = p.stream(seed, c.Suite.Methods[0])
		}
		if err := p.addCase(made, check, c, seed); err != nil {
			return err
		}
	}
	for _, c := range slices.Concat(check.Games, check.Generated, check.Ordinary) {
		c.(*Game).Run.Limit = c.Origin().Limit
	}
	if err := findBestGuess(check.Scripts); err != nil {
		return err
	}
	return p.substitute(made, check, cases)
}

func (p *Planner) addCase(made *Plan, check *Check, c *suite.Case, seed int64) error {
	switch c.Kind() {
	case suite.Matches:
		if p.Fits(c.Match) {
			check.Matches = append(check.Matches, c)
		}
		return nil
	case suite.GeneratedGames:
		trials, err := p.generatedGames(made, c, seed)
		if err != nil {
			return c.Suite.Fault(c.Line, "%w", err)
		}
		check.Generated = append(check.Generated, gamesOf(trials, c)...)
		if err := p.ConfirmGames(made.Referee, c, trials); err != nil {
			return err
		}
		return p.addOrdinary(made, check, c)
	case suite.WrittenGame:
		t, err := p.WrittenGame(made.Referee, c)
		if err != nil || t == nil {
			return err
		}
		games := &check.Games
		if c.Ordinary {
			games = &check.Ordinary
		} else if c.Generated {
			games = &check.Generated
		}
		*games = append(*games, &Game{Trial: t, From: c})
		return p.ConfirmGames(p.playingOn(made.Referee), c, []*fuzz.Trial{t})
	}
	var t tally
	scripts, err := p.scripts(made, c, seed, &t)
	check.Scripts = append(check.Scripts, scripts...)
	check.Asked, check.Unanswered = check.Asked+t.asked, check.Unanswered+t.unanswered
	return err
}

// Applies reports whether a case's conditions hold.
func (p *Planner) Applies(c *suite.Case, reading engine.Reading) bool {
	for _, condition := range c.When {
		if !p.holds(condition, reading) {
			return false
		}
	}
	return true
}

func (p *Planner) holds(condition string, reading engine.Reading) bool {
	if name, value, isChoice := strings.Cut(condition, "="); isChoice {
		return reading[name] == value
	}
	if condition == assignment.ClassRubric {
		return !p.SpeaksProtocol()
	}
	return p.Pinned.Has(p.Assignment.OpenPoint(condition))
}

// lawless hides a game's laws. A script ends at an open point, so following them past it would only take time.
type lawless struct{ engine.Game }

// answerer returns the function through which scripts ask the reference.
func (p *Planner) answerer(r *fuzz.Referee) func(fuzz.Case) (*fuzz.Trial, error) {
	return func(c fuzz.Case) (*fuzz.Trial, error) {
		if p.Recorded() {
			return nil, fmt.Errorf("this needs a reference: name one under [reference] in %s", assignment.ManifestFile)
		}
		asked := *r
		if r.Game != nil {
			asked.Game = lawless{r.Game}
		}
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
