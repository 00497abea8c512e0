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
			m.Library.arguments(s, func(place string, n *expr.Node) *expr.Node {
				v.collect(place, n)
				return n
			})
		}
	}
	return v
}

// arguments returns a statement's subject with each literal argument of a call replaced by what change makes of it,
// given its place. It also returns what became of each, by its text.
func (l *Library) arguments(s *suite.Statement, change func(place string, n *expr.Node) *expr.Node) (*expr.Node, map[string][]*expr.Node) {
	known, became := l.known(), map[string][]*expr.Node{}
	return s.Subject.Rewrite(func(n *expr.Node) *expr.Node {
		_, builtIn := known[n.Name]
		calls := slices.Contains([]expr.Op{expr.Call, expr.New, expr.Native, expr.Invoke, expr.Keyword}, n.Op) && HelperName(n) == ""
		if !calls && (n.Op != expr.Function || builtIn && l.Families[n.Name] == nil) {
			return n
		}
		made := &expr.Node{Op: n.Op, Name: n.Name, Args: slices.Clone(n.Args)}
		for i, arg := range n.Args {
			// The arguments that must be refused are no examples of those that must be taken.
			if place := fmt.Sprintln(s.Relation == Throws, n.Name, len(n.Args), i); arg.Constant() {
				made.Args[i] = change(place, arg)
			}
		}
		if n.Op == expr.Native {
			keepLengths(n.Args, made.Args)
		}
		for i, arg := range n.Args {
			if arg.Constant() {
				became[arg.String()] = append(became[arg.String()], made.Args[i])
			}
		}
		return made
	}), became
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

// Vary returns a case with other arguments in the statements that have one of some roles, or nil if they have none.
// What they are to equal is left to the reference.
func (v *Varier) Vary(c *suite.Case, source *draws.Source, roles ...suite.Role) (*suite.Case, error) {
	varied, changed := *c, false
	varied.Body = nil
	for _, written := range c.Body {
		s := *written
		var became map[string][]*expr.Node
		if slices.Contains(roles, s.Role) {
			s.Subject, became = v.Library.arguments(written, func(place string, _ *expr.Node) *expr.Node { return v.draw(place, source) })
		}
		switch changed = changed || len(became) > 0; {
		case len(s.Operands) > 0 && (s.Relation == Satisfies || s.Relation == "in" && !s.Operands[0].Constant()):
			condition, err := following(s.Operands[0], became)
			if err != nil {
				return nil, c.Suite.Fault(s.Line, "%w", err)
			}
			s.Operands = []*expr.Node{condition}
		case s.Role == suite.Want && takesReferenceValue(s.Relation):
			s.Operands = nil
		case s.Role == suite.Given && changed:
			s.Relation, s.Operands = "", nil
		}
		varied.Body = append(varied.Body, &s)
	}
	if !changed {
		return nil, nil
	}
	return &varied, nil
}

// following returns a condition whose helpers get the varied arguments in place of the written ones.
// Anywhere else a literal may equal an argument by chance, so that is an error.
func following(n *expr.Node, became map[string][]*expr.Node) (_ *expr.Node, err error) {
	if n.Constant() && became[n.String()] != nil {
		return nil, fmt.Errorf("it is not clear whether %s in the condition stands for the argument, which is varied; "+
			"draw the arguments yourself, as in let n = random(0, 9), and use their names", n)
	} else if n.Constant() {
		return n, nil
	}
	made := &expr.Node{Op: n.Op, Name: n.Name, Args: slices.Clone(n.Args)}
	for i, arg := range n.Args {
		if others := became[arg.String()]; len(others) == 1 && HelperName(n) != "" {
			made.Args[i] = others[0]
		} else if made.Args[i], err = following(arg, became); err != nil {
			return nil, err
		}
	}
	return made, nil
}
