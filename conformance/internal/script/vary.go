package script

import (
	"fmt"
	"iter"
	"slices"

	"github.com/trenta/trenta/conformance/internal/draws"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
)

// A Reach says how far variations go from the written values.
type Reach int

// The reaches.
const (
	// Near keeps each number among those of its place, and each list at a length that is written.
	Near Reach = iota - 1
	// Fair goes as far as a right solution can be expected to.
	Fair
	// Far also tries larger numbers, and grids of other shapes. Somebody must look at what it finds.
	Far
)

// A Varier varies the literal arguments of written calls. Nothing declares which arguments a function must take,
// so the values that its written calls have in each place stand for that.
type Varier struct {
	*Maker
	Reach    Reach
	boards   []*engine.Config
	examples map[string][]*expr.Node // by place
}

// NewVarier takes its examples from some cases. The boards may take the place of a configuration.
func (m *Maker) NewVarier(cases iter.Seq[*suite.Case], boards []*engine.Config) *Varier {
	v := &Varier{Maker: m, boards: boards, examples: map[string][]*expr.Node{}}
	for c := range cases {
		for _, s := range c.Body {
			m.Library.arguments(s.Subject, placeOf(s), func(place string, n *expr.Node) *expr.Node {
				v.collect(place, n)
				return n
			})
		}
	}
	return v
}

// placeOf keeps the arguments that must be refused apart from those that must be taken.
func placeOf(s *suite.Statement) string {
	if s.Relation == Throws {
		return Throws
	}
	return ""
}

// arguments returns code with each literal argument of a call replaced by what change makes of it, given its place.
func (l *Library) arguments(code *expr.Node, prefix string, change func(place string, n *expr.Node) *expr.Node) *expr.Node {
	known := l.known()
	return code.Rewrite(func(n *expr.Node) *expr.Node {
		_, builtIn := known[n.Name]
		calls := slices.Contains([]expr.Op{expr.Call, expr.New, expr.Native, expr.Invoke, expr.Keyword}, n.Op) && HelperName(n) == ""
		if !calls && (n.Op != expr.Function || builtIn && l.Families[n.Name] == nil) {
			return n
		}
		made := &expr.Node{Op: n.Op, Name: n.Name, Args: slices.Clone(n.Args)}
		for i, arg := range n.Args {
			if arg.Constant() {
				made.Args[i] = change(fmt.Sprint(prefix, n.Name, "/", len(n.Args), "/", i), arg)
			}
		}
		if n.Op == expr.Native {
			keepLengths(n.Args, made.Args)
		}
		return made
	})
}

// keepLengths makes each number that gave the length of an array give that of the varied one.
func keepLengths(written, varied []*expr.Node) {
	taken := make([]bool, len(written))
	for i := range written {
		for old, now := written[i], varied[i]; old.Op == expr.List; old, now = firstOf(old), firstOf(now) {
			for j, n := range written {
				if !taken[j] && n.Op == expr.Int && expr.Equal(n, expr.Number(len(old.Args))) {
					varied[j], taken[j] = expr.Number(len(now.Args)), true
					break
				}
			}
		}
	}
}

func firstOf(list *expr.Node) *expr.Node {
	if len(list.Args) == 0 {
		return &expr.Node{Op: expr.Null}
	}
	return list.Args[0]
}

// Varies reports whether a generated case has no generators of its own, so that its arguments are varied.
func (l *Library) Varies(c *suite.Case) bool {
	own := slices.ContainsFunc(c.Body, func(s *suite.Statement) (found bool) {
		s.Subject.Walk(func(n *expr.Node) { found = found || l.isDraw(n) })
		return found || s.Role == suite.Let
	})
	return c.Drawn > 0 && c.StepKinds == 0 && !own
}

// Vary returns a case with other arguments in the statements that have one of some roles, and whether it has any
// there. What they are to equal is left to the reference.
func (v *Varier) Vary(c *suite.Case, source *draws.Source, roles ...suite.Role) (_ *suite.Case, changed bool) {
	varied := *c
	varied.Body = nil
	for _, written := range c.Body {
		s, became := *written, map[string]*expr.Node{}
		if slices.Contains(roles, s.Role) {
			s.Subject = v.Library.arguments(s.Subject, placeOf(written), func(place string, n *expr.Node) *expr.Node {
				changed, became[n.String()] = true, v.draw(place, source)
				return became[n.String()]
			})
		}
		switch {
		case s.Relation == Satisfies && len(s.Operands) > 0:
			s.Operands = []*expr.Node{replaced(s.Operands[0], became)}
		case s.Relation == "in" && len(s.Operands) == 1 && !s.Operands[0].Constant():
			s.Operands = []*expr.Node{replaced(s.Operands[0], became)}
		case s.Role == suite.Want && takesReferenceValue(s.Relation):
			s.Operands = nil
		case s.Role == suite.Given && s.Relation != "" && changed:
			s.Relation, s.Operands = "", nil
		}
		varied.Body = append(varied.Body, &s)
	}
	return &varied, changed
}

// replaced returns a condition in which the helpers get the varied arguments in place of the written ones.
func replaced(n *expr.Node, became map[string]*expr.Node) *expr.Node {
	if other := became[n.String()]; other != nil && n.Constant() {
		return other
	}
	if n.Constant() {
		return n
	}
	made := &expr.Node{Op: n.Op, Name: n.Name}
	for _, arg := range n.Args {
		made.Args = append(made.Args, replaced(arg, became))
	}
	return made
}
