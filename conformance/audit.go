package conformance

import (
	"context"
	"maps"
	"slices"

	"github.com/trenta/trenta/engine"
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
	Verdict *Verdict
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

// Audit builds the cases of both rubrics, and examines the reference, the
// solutions in accepted/ and rejected/, and where the engine is the reference its
// readings, variants and mutants. Of the options it uses the seed, the class path
// and the sandbox. A mistake in the assignment is an error.
func (a *Assignment) Audit(ctx context.Context, o Options) (*Audit, error) {
	o = Options{Seed: o.Seed, ClassPath: o.ClassPath, Sandbox: o.Sandbox}
	solutions, err := a.solutions()
	if err != nil {
		return nil, err
	}
	audit, reached := &Audit{}, engine.Set(0)
	for _, rubric := range []string{classRubric, boardRubric} {
		rules, err := a.auditRubric(ctx, o, rubric, audit)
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
	} else if a.game != nil && a.Engine() == nil {
		audit.Notes = append(audit.Notes, "The built-in mutants were not run, since the engine is not this assignment's reference.")
	} else if a.game != nil && len(a.manifest.Rubrics.Board) == 0 {
		audit.Notes = append(audit.Notes, "The built-in mutants were not run, since the assignment has no board rubric.")
	}
	witnesses, err := a.examineSolutions(ctx, o, solutions)
	audit.Witnesses = append(audit.Witnesses, witnesses...)
	return audit, err
}

// auditRubric vets a rubric's cases, adds the witnesses that run in this process, and returns the rules that the cases reach.
func (a *Assignment) auditRubric(ctx context.Context, o Options, rubric string, audit *Audit) (engine.Set, error) {
	if len(a.methodsOf(rubric)) == 0 {
		return 0, nil
	}
	e, err := a.inProcessExaminer(ctx, o, rubric)
	if err != nil {
		return 0, err
	}
	defer e.Close()
	var reached engine.Set
	for _, reading := range e.readings() {
		if rubric == classRubric && e.departures(reading) > 1 {
			continue // one plan for each value shows the mistakes in its cases
		}
		p, err := e.plan(reading)
		if err == nil {
			err = e.vetTrivial(p)
		}
		if err != nil {
			return 0, err
		}
		reached |= e.reached(p)
	}
	if rubric == boardRubric && a.Arena() != nil {
		err = e.auditPlayers(ctx, audit)
	} else if rubric == boardRubric && a.Engine() != nil {
		err = e.auditEngine(ctx, audit)
	}
	return reached, err
}

func (a *Assignment) methodsOf(rubric string) []string {
	if rubric == classRubric {
		return a.manifest.Rubrics.Class
	}
	return a.manifest.Rubrics.Board
}

// inProcessExaminer returns an examiner that plans a rubric's cases but launches no submission.
func (a *Assignment) inProcessExaminer(ctx context.Context, o Options, rubric string) (*Examiner, error) {
	if len(a.manifest.Rubrics.Board) > 0 {
		o.Stdio = "never-started" // with a command, no JDK is looked for
	}
	e, err := NewExaminer(ctx, a, o)
	if err == nil {
		e.rubric, e.methods = rubric, a.methodsOf(rubric)
	}
	return e, err
}

// readings returns every reading that the pins allow and the rubric can tell from the others, the default first.
func (e *Examiner) readings() []engine.Reading {
	readings := []engine.Reading{e.firstReading()}
	for _, c := range e.free() {
		if _, seen := e.relevant(readings[0])[c.Name]; !seen {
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
func (e *Examiner) departures(reading engine.Reading) (n int) {
	for name, value := range e.firstReading() {
		if reading[name] != value {
			n++
		}
	}
	return n
}

// vetTrivial refuses a method that could never earn a mark.
func (e *Examiner) vetTrivial(p *plan) error {
	for _, first := range p.checks {
		if !slices.ContainsFunc(p.checks, func(c *checkPlan) bool { return c.method == first.method && !c.Trivial }) {
			return first.suite.Fault(first.Line, "every check of the method %s is trivial, so it can earn no mark; add one that doing nothing would fail", first.method)
		}
	}
	return nil
}

func (p *plan) allGames() (games []*game) {
	for _, check := range p.checks {
		for _, c := range slices.Concat(check.games, check.generated) {
			if g, ok := c.(*game); ok {
				games = append(games, g)
			}
		}
	}
	return games
}

// reached returns the rules that a plan's games touch. If the reference names
// none, the checks' names are all that there is to go by.
func (e *Examiner) reached(p *plan) engine.Set {
	var touched, named engine.Set
	for _, check := range p.checks {
		if rule := e.assignment.rule(check.Name); rule >= 0 {
			named.Add(rule)
		}
	}
	for _, g := range p.allGames() {
		touched |= g.Reached()
	}
	if touched == 0 {
		return named
	}
	return touched
}
