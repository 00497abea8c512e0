package scaffold

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
)

// A request is one that a program must answer.
type request struct {
	Name   string
	Params []string
}

var notInName = regexp.MustCompile(`[^A-Za-z0-9]+`)

// Snake returns the name of the function that answers it.
func (r request) Snake() string { return "on_" + notInName.ReplaceAllString(r.Name, "_") }

// Camel is Snake in Java's style.
func (r request) Camel() string {
	name := notInName.ReplaceAllString(r.Name, "_") + " "
	return "on" + strings.TrimSpace(strings.ToUpper(name[:1])+name[1:])
}

// Usage says in a sentence what its arguments are.
func (r request) Usage() string {
	if len(r.Params) == 0 {
		return "It has no arguments."
	}
	return "Its arguments: " + strings.Join(r.Params, ", ") + "."
}

// requests returns those that the board rubric's cases make.
func requests(a *assignment.Assignment, suites []*suite.Suite) (requests []request) {
	add := func(name string, arity int) {
		if slices.ContainsFunc(requests, func(r request) bool { return r.Name == name }) {
			return
		}
		r := request{Name: name, Params: slices.Repeat([]string{"a field"}, arity)}
		switch q, f := a.Spec.Query(name), a.Library.Families[name]; {
		case q != nil && q.Answer == nil:
			return
		case q != nil:
			r.Params = q.Params
		case f != nil:
			r.Params = f.Params
		}
		requests = append(requests, r)
	}
	if a.Arena() != nil {
		return []request{{Name: "play"}, {Name: "turn", Params: []string{"the state after the last move"}}}
	}
	if a.Game != nil || a.Manifest.Board != nil {
		requests = []request{{Name: script.Load, Params: []string{a.Spec.Format.Layout()}}, {Name: script.Show}, {Name: script.Move}}
		if _, steered := a.Game.(engine.Steered); steered || len(a.Spec.Inputs) > 0 {
			requests[2].Params = []string{"the step's input"}
		}
	}
	for _, method := range a.Manifest.Rubrics.Board {
		if a.Spec.Query(method) != nil {
			add(method, 0)
		}
		for c := range suite.Cases(suites) {
			if !slices.Contains(c.Suite.Methods, method) {
				continue
			}
			for _, step := range c.Steps {
				add(step.Request.Name, len(step.Request.Args))
			}
			for _, s := range c.Body {
				if s.Role != suite.Let && s.Role != suite.Where && s.Subject.Op == expr.Function {
					add(s.Subject.Name, len(s.Subject.Args))
				}
			}
		}
	}
	return requests
}
