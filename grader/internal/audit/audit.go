// Package audit marks programs that are known to be right or wrong, and reports on an assignment's suites.
package audit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
)

// An AuditReport is the record of trenta audit.
type AuditReport struct {
	Assignment string `json:"assignment"`
	Seed       int64  `json:"seed"`
	// Passed says that no program has a problem.
	Passed   bool             `json:"passed"`
	Programs []AuditedProgram `json:"programs"`
	// Survivors names the mutants that no check catches, and Unreached the rules that no case reaches.
	Survivors []string `json:"survivors"`
	Unreached []string `json:"unreached"`
	Notes     []string `json:"notes,omitempty"`
	// Mutation is nil unless [AuditReport.MutateReference] found a reference.
	Mutation *Mutation `json:"mutation,omitempty"`
}

// An AuditedProgram is one that is known to be right or wrong, with what the suites made of it.
type AuditedProgram struct {
	Kind conformance.WitnessKind `json:"kind"`
	Name string                  `json:"name"`
	// Difference says what a mutant or a variant does otherwise than the engine.
	Difference string `json:"difference,omitempty"`
	// Method is the one on which a rejected solution must lose marks.
	Method string `json:"method,omitempty"`
	Mark   int    `json:"mark"`
	// Games is the share of the method that plays games, if there is one, and GamesMark that method's mark.
	Games     *conformance.Games `json:"games,omitempty"`
	GamesMark *int               `json:"games_mark,omitempty"`
	CaughtBy  []Catch            `json:"caught_by"`
	// Problem is empty if the program fared as it should.
	Problem string `json:"problem,omitempty"`

	failure *conformance.Failure // the first
}

// A Catch is a check that a program fails.
type Catch struct {
	Method string `json:"method"`
	Check  string `json:"check"`
	// Suite is the file and line of the case.
	Suite string `json:"suite"`
}

// Run tests an assignment's suites: right programs must get 30, and wrong ones must lose marks.
func Run(ctx context.Context, a *conformance.Assignment, o conformance.Options) (*AuditReport, error) {
	audit, err := a.Audit(ctx, o)
	if err != nil {
		return nil, err
	}
	r := &AuditReport{Assignment: a.Name, Seed: o.Seed, Passed: true, Programs: []AuditedProgram{}, Survivors: []string{},
		Unreached: append([]string{}, audit.Unreached...), Notes: audit.Notes}
	for _, w := range audit.Witnesses {
		p := auditedProgram(w, a.Scheme)
		if p.Problem != "" && w.Kind == conformance.AcceptedWitness && w.Seed != o.Seed {
			p.Problem += fmt.Sprintf(" with --seed %d", w.Seed)
		}
		if p.Problem != "" && w.Kind == conformance.MutantWitness {
			r.Survivors = append(r.Survivors, p.Name)
		}
		r.Programs, r.Passed = append(r.Programs, p), r.Passed && p.Problem == ""
	}
	return r, nil
}

func auditedProgram(w conformance.Witness, scheme conformance.Scheme) AuditedProgram {
	p := AuditedProgram{Kind: w.Kind, Name: w.Name, Difference: w.Difference, Method: w.Method, CaughtBy: []Catch{}}
	r := result.Result{Status: result.Graded, Marking: result.Marking}
	for _, f := range w.Verdict.Methods {
		r.Methods = append(r.Methods, result.Method{Finding: f})
		for _, failure := range f.Failures {
			p.CaughtBy, p.failure = append(p.CaughtBy, Catch{f.Name, failure.Check, failure.Suite}), cmp.Or(p.failure, &failure)
		}
	}
	if w.Counterexample != nil {
		p.failure = &w.Counterexample.Failure
	}
	r.ApplyScheme(scheme)
	p.Mark = *r.Mark
	for _, m := range r.Methods {
		if m.Games != nil {
			p.Games, p.GamesMark = m.Games, new(m.Mark)
		}
	}
	p.Problem = auditProblem(w, slices.DeleteFunc(r.Methods, func(m result.Method) bool { return m.Mark == result.Top }))
	return p
}

// auditProblem says what an audited program that lost marks on these methods shows to be wrong with the suites.
func auditProblem(w conformance.Witness, lost []result.Method) string {
	switch v := w.Verdict; {
	case v.NotCompiled != "":
		return "it does not build: " + v.NotCompiled
	case v.Refused != "":
		return "it is refused: " + v.Refused
	case w.Kind == conformance.MutantWitness && len(lost) == 0:
		return "it survives: no check catches it"
	case w.Kind == conformance.RejectedWitness && !slices.ContainsFunc(lost, func(m result.Method) bool { return m.Name == w.Method }):
		return "it loses no mark on " + w.Method
	case w.Kind == conformance.MutantWitness || w.Kind == conformance.RejectedWitness:
		return ""
	case len(lost) > 0 && len(lost[0].Failures) == 0:
		return fmt.Sprintf("it loses marks on %s: %s", lost[0].Name, cmp.Or(lost[0].Blocked, lost[0].Unproven))
	case len(lost) > 0:
		return "it loses marks on " + lost[0].Name
	case w.Counterexample != nil:
		return "it passes on the seeds that were tried, but a search finds a case of " + w.Counterexample.Method + " that another seed may bring"
	}
	for _, choice := range slices.Sorted(maps.Keys(w.Reading)) {
		if found := w.Verdict.Choices[choice]; found != w.Reading[choice] {
			return fmt.Sprintf("it takes %s=%s, but was found to take %s", choice, w.Reading[choice], found)
		}
	}
	return ""
}
