package blame

import (
	"fmt"
	"slices"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
)

// A troubled method is one that fails or is blocked, with the first case that shows it.
type troubled struct {
	name   string
	failed bool
	shown  *Case
}

func (d *decider) troubledMethods() (methods []*troubled) {
	for i, r := range d.rulings {
		if r.Case == nil {
			continue
		}
		m := &troubled{d.Checks[i].Method, r.Status == verdict.Failed, r.Case}
		if n := len(methods); n == 0 || methods[n-1].name != m.name {
			methods = append(methods, m)
		} else if m.failed && !methods[n-1].failed {
			methods[n-1] = m
		}
	}
	return methods
}

// A graph has, for each method, the failing methods that its case ran.
type graph map[string][]string

// roots returns the deepest methods that can be reached from some, each of which may be one itself.
// Two methods that ran each other are neither's cause.
func (g graph) roots(from []string) (roots []string) {
	seen := map[string]bool{}
	for front := slices.Clone(from); len(front) > 0; front = front[1:] {
		m := front[0]
		if seen[m] {
			continue
		}
		seen[m] = true
		below := g.below(m)
		front = append(front, below...)
		if len(below) == 0 {
			roots = append(roots, m)
		}
	}
	return roots
}

func (g graph) below(method string) []string {
	return slices.DeleteFunc(slices.Clone(g[method]), func(other string) bool { return slices.Contains(g[other], method) })
}

// findCauses names the suspected causes of each troubled method, and the method to fix first.
func (d *decider) findCauses() {
	methods, answered := d.troubledMethods(), []string{}
	for _, c := range d.Missed {
		answered = union(answered, c.answered)
	}
	// suspects returns the other failing methods among some that a case entered, unless it went wrong with stand-ins for them too.
	suspects := func(of *troubled, entered ...[]string) (names []string) {
		for _, m := range methods {
			cleared := of.shown.Cure == nil && slices.Contains(of.shown.stoodIn, m.name) &&
				slices.Contains(answered, m.name) && !slices.Contains(of.shown.unanswered, m.name)
			if m.failed && m != of && !cleared && slices.Contains(slices.Concat(entered...), m.name) {
				names = append(names, m.name)
			}
		}
		return names
	}
	calls, setUps := graph{}, graph{}
	for _, m := range methods {
		switch ran := m.shown.Ran; {
		case ran == nil:
			d.decision.Trace, calls[m.name] = append(d.decision.Trace, m.shown), suspects(m, m.shown.unanswered)
		case m.failed && ran.Unconfirmed:
			calls[m.name], setUps[m.name] = suspects(m, ran.InSetUp, ran.InCall), suspects(m, ran.InSetUp)
		case m.failed:
			calls[m.name], setUps[m.name] = suspects(m, ran.InCall), suspects(m, ran.InSetUp)
		default:
			calls[m.name] = suspects(m, ran.InSetUp, ran.InCall)
		}
	}
	d.decision.Suspected = map[string][]string{}
	// A failing method in a set-up that looked right is no cause, but it is better fixed first.
	needs := graph{}
	for _, m := range methods {
		causes := calls.roots(calls.below(m.name))
		if len(causes) > 0 {
			d.decision.Suspected[m.name] = causes
		}
		needs[m.name] = slices.DeleteFunc(slices.Concat(causes, calls.roots(setUps[m.name])), func(other string) bool { return other == m.name })
	}
	d.chooseNext(methods, needs)
}

// chooseNext takes the proved cause that spoils most, or else the first method that fails, or the deepest that this needs.
func (d *decider) chooseNext(methods []*troubled, needs graph) {
	next := d.decision
	first := slices.IndexFunc(methods, func(m *troubled) bool { return m.failed })
	if first < 0 {
		if i := slices.IndexFunc(d.rulings, func(r Ruling) bool { return r.Status == verdict.Unproven }); i >= 0 && d.Late {
			next.Next, next.NextReason = d.Checks[i].Method, "Time ran out before all its cases had run: look for what is slow."
		}
		return
	}
	if cause, spoilt := d.widestCause(methods); len(spoilt) > 0 {
		next.Next, next.ShownBy = cause, cause
		next.NextReason = fmt.Sprintf("Its bug also makes %s go wrong, which costs no further marks.", someOf(spoilt))
		return
	}
	next.Next = append(needs.roots([]string{methods[first].name}), methods[first].name)[0]
	if causes := next.Suspected[next.Next]; len(causes) > 0 {
		next.Next = causes[0]
	}
	next.ShownBy = next.Next
	if inner := d.faultInside(methods, next.Next); inner != nil {
		next.Next, next.NextReason = inner.name, fmt.Sprintf("%s goes wrong when it calls it.", next.ShownBy)
		if inner.failed {
			next.ShownBy = inner.name
		}
		return
	}
	var waiting []string
	failing := 0
	for _, m := range methods {
		failing += count(m.failed)
		if m.failed && slices.Contains(needs[m.name], next.Next) {
			waiting = append(waiting, m.name)
		}
	}
	switch {
	case len(waiting) == 1:
		next.NextReason = fmt.Sprintf("The failing case of %s runs it, so that may be the same bug.", waiting[0])
	case len(waiting) > 1:
		next.NextReason = fmt.Sprintf("The failing cases of %d other methods run it, so they may have the same bug.", len(waiting))
	case failing == 1:
		next.NextReason = "It is the only method that fails."
	default:
		next.NextReason = "It is the first method that fails by itself."
	}
}

// widestCause returns the failing method that is proved to spoil cases of the most others, and those.
func (d *decider) widestCause(methods []*troubled) (cause string, spoilt []string) {
	for _, m := range methods {
		var callers []string
		for caller, causes := range d.decision.Proved {
			if slices.Contains(causes, m.name) {
				callers = append(callers, caller)
			}
		}
		if len(callers) > len(spoilt) && len(d.decision.Suspected[m.name]) == 0 {
			cause, spoilt = m.name, callers
		}
	}
	return cause, spoilt
}

func someOf(methods []string) string {
	if len(methods) == 1 {
		return methods[0]
	}
	return fmt.Sprintf("%d other methods", len(methods))
}

// faultInside returns a method that a failing one called and that is the likelier place of the bug, or nil.
// That is the innermost troubled method in which it threw; or else a loader that could not be tried
// at all since its own cases need the failing one, as a parser beside the constructor that calls it.
func (d *decider) faultInside(methods []*troubled, failing string) *troubled {
	named := func(name string) int {
		return slices.IndexFunc(methods, func(m *troubled) bool { return m.name == name })
	}
	outer := methods[named(failing)].shown.Ran
	if outer == nil {
		return nil
	}
	// A stack without the failing method is that of a call which looked at its result.
	for _, name := range outer.Stack[:max(slices.Index(outer.Stack, failing), 0)] {
		if i := named(name); i >= 0 && !slices.Contains(methods[named(failing)].shown.answered, name) {
			return methods[i]
		}
	}
	var loaders []*troubled
	for _, m := range methods {
		tried := slices.ContainsFunc(d.Checks, func(c *Check) bool { return c.Method == m.name && slices.ContainsFunc(c.Cases, (*Case).passed) })
		if !m.failed && !tried && slices.Contains(outer.InCall, m.name) && slices.Contains(slices.Concat(d.MethodsOf[script.Load]...), m.name) {
			loaders = append(loaders, m)
		}
	}
	if len(loaders) != 1 {
		return nil
	}
	return loaders[0]
}
