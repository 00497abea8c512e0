// Package audit tests an assignment's suites on programs that are known to be right or wrong.
package audit

import (
	"context"
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// An Audit is what an assignment's suites make of programs that are known to be right or wrong.
type Audit struct {
	Witnesses []Witness
	// Unreached names the rules that no case reaches.
	Unreached []string
	// Notes say what could not be tried, and why.
	Notes []string
}

// A Witness is one of those programs, with its verdict.
type Witness struct {
	Kind WitnessKind
	Name string
	// Difference says what a mutant or a variant does otherwise than the engine.
	Difference string
	// Method is the one on which a rejected solution must lose marks.
	Method string
	// Reading has the choices that the verdict should name, where they are known.
	Reading engine.Reading
	Verdict *verdict.Verdict
	// Seed is that of a solution's verdict. For an accepted one, it is the first of several on which it fails.
	Seed int64
	// Counterexample is a case that a search found against an accepted solution, which passed on those seeds.
	Counterexample *verdict.Counterexample
}

// A WitnessKind tells where a witness comes from.
type WitnessKind string

// The kinds of witness. A mutant and a rejected solution must lose marks, and the others none.
const (
	EngineWitness    WitnessKind = "reading"
	VariantWitness   WitnessKind = "variant"
	MutantWitness    WitnessKind = "mutant"
	ReferenceWitness WitnessKind = "reference"
	AcceptedWitness  WitnessKind = "accepted"
	RejectedWitness  WitnessKind = "rejected"
)

// Run builds the cases of both rubrics, and examines the reference, the
// solutions in accepted/ and rejected/, and where the engine is the reference its
// readings, variants and mutants. Of the options it uses the seed, the class path
// and the sandbox. A mistake in the assignment is an error.
func Run(ctx context.Context, a *assignment.Assignment, o options.Options) (*Audit, error) {
	o = options.Options{Seed: o.Seed, ClassPath: o.ClassPath, Sandbox: o.Sandbox}
	if err := options.Validate(o); err != nil {
		return nil, err
	}
	solutions, err := listSolutions(a)
	if err != nil {
		return nil, err
	}
	author, err := plan.NewAuthor(ctx, a, o)
	if err != nil {
		return nil, err
	}
	defer author.Close()
	audit, reached := &Audit{}, engine.Set(0)
	for _, rubric := range []string{assignment.ClassRubric, assignment.BoardRubric} {
		rules, err := auditRubric(ctx, author, rubric, audit)
		if err != nil {
			return nil, err
		}
		reached |= rules
	}
	players := a.Arena() != nil // then the game's rules are the referee's, and no submission plays by them
	for i, rule := range a.Spec.Rules {
		if !reached.Has(i) && !players {
			audit.Unreached = append(audit.Unreached, rule.Name)
		}
	}
	if players {
		audit.Notes = append(audit.Notes, "The game's own mutants are referees, so the built-in players stood in for them.")
	} else if a.Game != nil && a.Engine() == nil {
		audit.Notes = append(audit.Notes, "The built-in mutants were not run, since the engine is not this assignment's reference.")
	} else if a.Game != nil && len(a.Manifest.Rubrics.Board) == 0 {
		audit.Notes = append(audit.Notes, "The built-in mutants were not run, since the assignment has no board rubric.")
	}
	witnesses, err := examineSolutions(ctx, a, o, solutions)
	audit.Witnesses = append(audit.Witnesses, witnesses...)
	return audit, err
}

// auditRubric vets a rubric's cases, adds the witnesses that run in this process, and returns the rules that the cases reach.
func auditRubric(ctx context.Context, author *plan.Planner, rubric string, audit *Audit) (_ engine.Set, err error) {
	a := author.Assignment
	if len(a.MethodsOf(rubric)) == 0 {
		return 0, nil
	}
	e := auditor{author.ForRubric(rubric, a.MethodsOf(rubric))}
	var reached engine.Set
	for _, reading := range e.readings() {
		if rubric == assignment.ClassRubric && e.departures(reading) > 1 {
			continue // one plan for each value shows the mistakes in its cases
		}
		p, err := e.Plan(reading)
		if err == nil {
			err = e.validateTrivial(p)
		}
		if err != nil {
			return 0, err
		}
		reached |= e.reached(p)
		if notice := p.LeftOutNotice(); notice != "" && e.departures(reading) == 0 {
			audit.Notes = append(audit.Notes, "In the "+rubric+" rubric, "+notice)
		}
	}
	if rubric == assignment.BoardRubric && a.Arena() != nil {
		err = e.auditPlayers(ctx, audit)
	} else if rubric == assignment.BoardRubric && a.Engine() != nil {
		err = e.auditEngine(ctx, audit)
	}
	if err == nil {
		e.excuseRestricted(audit)
	}
	return reached, err
}

// An auditor examines programs that run in this process.
type auditor struct{ *plan.Planner }

func (e auditor) examine(ctx context.Context, p fuzz.Program) (*verdict.Verdict, error) {
	return exam.Run(ctx, e.Planner, target.InProcess(p))
}

// readings returns every reading that the pins allow and the rubric can tell from the others, the default first.
func (e auditor) readings() []engine.Reading {
	readings := []engine.Reading{e.FirstReading()}
	for _, c := range e.Free() {
		if _, seen := e.Relevant(readings[0])[c.Name]; !seen {
			continue
		}
		for _, base := range readings {
			for _, value := range c.Values[1:] {
				readings = append(readings, maps.Clone(base))
				readings[len(readings)-1][c.Name] = value
			}
		}
	}
	return readings
}

// departures counts the choices on which a reading is not the first.
func (e auditor) departures(reading engine.Reading) (n int) {
	for name, value := range e.FirstReading() {
		if reading[name] != value {
			n++
		}
	}
	return n
}

// validateTrivial refuses a method that could never earn a mark.
func (e auditor) validateTrivial(p *plan.Plan) error {
	for _, first := range p.Checks {
		if !slices.ContainsFunc(p.Checks, func(c *plan.Check) bool { return c.Method == first.Method && !c.Trivial }) {
			return first.Suite.Fault(first.Line, "every check of the method %s is trivial, so it can earn no mark; add one that doing nothing would fail", first.Method)
		}
	}
	return nil
}

func allGames(p *plan.Plan) (games []*plan.Game) {
	for _, check := range p.Checks {
		for _, c := range slices.Concat(check.Games, check.Generated) {
			if g, ok := c.(*plan.Game); ok {
				games = append(games, g)
			}
		}
	}
	return games
}

// reached returns the rules that a plan's games touch. If the reference names
// none, the checks' names are all that there is to go by.
func (e auditor) reached(p *plan.Plan) engine.Set {
	var touched, named engine.Set
	for _, check := range p.Checks {
		if rule := e.Assignment.Rule(check.Name); rule >= 0 {
			named.Add(rule)
		}
	}
	for _, g := range allGames(p) {
		touched |= g.Reached()
	}
	if touched == 0 {
		return named
	}
	return touched
}
