package plan

import (
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
)

// Free returns the choices that a submission may make.
func (p *Planner) Free() (choices []engine.Choice) {
	for _, c := range p.Assignment.Spec.Choices {
		if p.Pins[c.Name] == "" {
			choices = append(choices, c)
		}
	}
	return choices
}

// ScriptsOf returns the scripts that depend on a choice, in either rubric. A
// choice that has any is found by them, and not by games.
func (p *Planner) ScriptsOf(choice string) (cases []*suite.Case) {
	for c := range suite.Cases(p.Suites) {
		if len(c.Body) > 0 && slices.ContainsFunc(c.When, func(condition string) bool { return strings.HasPrefix(condition, choice+"=") }) {
			cases = append(cases, c)
		}
	}
	return cases
}

// Relevant returns a reading without the choices that the rubric cannot see.
func (p *Planner) Relevant(reading engine.Reading) engine.Reading {
	seen := maps.Clone(reading)
	maps.DeleteFunc(seen, func(name, _ string) bool {
		if scripts := p.ScriptsOf(name); len(scripts) > 0 {
			return !slices.ContainsFunc(scripts, p.Scores)
		}
		return p.Assignment.Engine() == nil
	})
	return seen
}

// Scores reports whether a case belongs to the rubric in use.
func (p *Planner) Scores(c *suite.Case) bool {
	rubric := p.Assignment.Manifest.Rubrics.Board
	if p.Rubric == assignment.ClassRubric {
		rubric = p.Assignment.Manifest.Rubrics.Class
	}
	return slices.ContainsFunc(c.Suite.Methods, func(method string) bool { return slices.Contains(rubric, method) })
}
