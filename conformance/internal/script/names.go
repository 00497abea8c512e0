package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/suite"
)

// A variable that was never set is null in the adapter, so a slip in a name would be taken for the submission's fault.
type variables map[string]bool

// variables returns those that some way sets, the modules, the globals, and some more.
func (l *Library) variables(more ...string) variables {
	known := variables{}
	for _, f := range l.Families {
		for _, way := range f.Ways {
			known.add(way)
		}
	}
	return known.with(slices.Concat(l.packages(), l.globals(), more)...)
}

// add adds those that some code sets.
func (known variables) add(code *expr.Node) {
	code.Walk(func(n *expr.Node) {
		if n.Op == expr.Let {
			known[n.Name] = true
		}
	})
}

func (known variables) with(names ...string) variables {
	wider := maps.Clone(known)
	for _, name := range names {
		wider[name] = true
	}
	return wider
}

// validate refuses a variable that is not known, and adds those that the node sets.
func (known variables) validate(n *expr.Node) error {
	if n.Op == expr.Variable && !known[n.Name] {
		names := strings.Join(slices.Sorted(maps.Keys(known)), ", ")
		if names == "" {
			names = "none"
		}
		return fmt.Errorf("unknown variable %s; the variables here are %s", n.Name, names)
	}
	for i, arg := range n.Args {
		scope := known
		switch {
		case n.Op == expr.Function && n.Name == "grid" && i == 2:
			scope = known.with("x", "y")
		case i == 0 && HelperName(n) != "":
			continue
		}
		if err := scope.validate(arg); err != nil {
			return err
		}
	}
	if n.Op == expr.Let {
		known[n.Name] = true
	}
	return nil
}

// validateParams refuses a way that the protocol's request of its name does not fit, or that names an unknown variable.
func (l *Library) validateParams(f *Family) error {
	if n := len(f.Params); f.Name == Load && n != 1 || f.Name == Move && n > 1 || f.Name == Show && n > 0 {
		return fmt.Errorf("the keys of these ways are %q, %q or %q, and %q", "load(config)", "move()", "move(input)", "show()")
	}
	names := f.Params
	if f.Name == Load {
		names = slices.Concat(names, strings.Split(strings.TrimSuffix(l.format.Layout(), "|BOARD"), "|"))
	}
	for _, way := range f.Ways {
		if err := l.variables(names...).validate(way); err != nil {
			return err
		}
	}
	return nil
}

// VetVariables refuses a script that uses a variable before it has a value.
func (l *Library) VetVariables(c *suite.Case) error {
	known := l.variables()
	if len(c.Boards) > 0 || c.Random > 0 {
		known = known.with("config", "rows", "cols")
		if c.Cells != "" {
			known = known.with("x", "y", "symbol")
		}
	}
	for _, s := range c.Body {
		if err := known.validate(s.Subject); err != nil {
			return c.Suite.Fault(s.Line, "%w", err)
		}
		if s.Relation != Satisfies {
			continue
		}
		if err := known.with(resultName).validate(&expr.Node{Args: s.Operands}); err != nil {
			return c.Suite.Fault(s.Line, "%w", err)
		}
	}
	return nil
}

// MarkInvocations tells the calls of a case's variables from those of functions.
func (l *Library) MarkInvocations(c *suite.Case) {
	own := variables{}
	for _, s := range c.Body {
		s.Subject = s.Subject.Rewrite(func(n *expr.Node) *expr.Node {
			if _, builtIn := builtIns()[n.Name]; n.Op != expr.Function || !own[n.Name] || builtIn || l.Families[n.Name] != nil {
				return n
			}
			return &expr.Node{Op: expr.Invoke, Args: append([]*expr.Node{{Op: expr.Variable, Name: n.Name}}, n.Args...)}
		})
		if s.Role != suite.Let && len(l.modules) > 0 {
			own.add(s.Subject)
		}
	}
}

// IsRequest reports whether a claim means the same to a program that speaks the protocol as it does to Java classes.
func (l *Library) IsRequest(c expr.Claim) bool {
	typed := c.Relation == "is" || c.Relation == "distinct" || c.Relation == Throws && len(c.Operands) > 0
	return !typed && c.Subject.Op == expr.Function && l.Families[c.Subject.Name] != nil && (&expr.Node{Op: expr.List, Args: c.Subject.Args}).Constant()
}
