package script

import (
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Script is a suite's case on one board. All that is constant in it is worked
// out; what is left are calls of the submission, and of ways that have alternatives.
type Script struct {
	Source *suite.Case
	// Config is the board that it was made for, or nil.
	Config    *engine.Config
	Generated bool
	// Statements have the roles given, do and want.
	Statements []suite.Statement
}

// A Maker makes scripts.
type Maker struct {
	Library *Library
	// Protocol says that the submission is a program, so that a call is a request.
	Protocol bool
	// Answer asks the reference.
	Answer func(fuzz.Case) (*fuzz.Trial, error)

	format    *engine.Format
	spares    []*engine.Config
	functions map[string]function
}

// NewMaker completes a maker. The spares are the boards that the function another picks from.
func NewMaker(m Maker, spares []*engine.Config) *Maker {
	m.format, m.spares, m.functions = m.Library.format, spares, functions()
	return &m
}

// An instance is a script being made.
type instance struct {
	*Maker
	source *suite.Case
	config *engine.Config
	values map[string]*expr.Node
	rng    *rand.Rand
}

// Cells returns the cells of a board for which a case runs: -1 alone if it does not go by cells.
func (m *Maker) Cells(c *suite.Case, config *engine.Config) (cells []int) {
	if c.Cells == "" || config == nil {
		return []int{-1}
	}
	for i, symbol := range config.Cells {
		if c.Suite.Inherited && m.format.Lines == nil {
			if strings.IndexByte(c.Cells, symbol) >= 0 {
				cells = append(cells, i)
			}
		} else if slices.Contains(m.format.Split(c.Cells), m.format.Text(symbol)) {
			cells = append(cells, i)
		}
	}
	return cells
}

// Make returns a case's script for a board and one of its cells, or nil if the case does not apply there.
func (m *Maker) Make(c *suite.Case, config *engine.Config, cell int) (*Script, error) {
	in := &instance{Maker: m, source: c, config: config, values: map[string]*expr.Node{}}
	hash := fnv.New64a()
	if config != nil {
		text := in.print(config)
		in.values["config"], in.values["rows"], in.values["cols"] = text, expr.Number(config.Rows), expr.Number(config.Cols)
		_, _ = hash.Write([]byte(text.Name)) // it never fails
	}
	if cell >= 0 {
		x, y := m.format.Origin.Place(cell%config.Cols, cell/config.Cols, config.Rows)
		in.values["x"], in.values["y"] = expr.Number(x), expr.Number(y)
		in.values["symbol"] = expr.Text(m.format.Text(config.Cells[cell]))
	}
	in.rng = rand.New(rand.NewPCG(hash.Sum64(), uint64(cell)))
	s := &Script{Source: c, Config: config}
	for _, statement := range c.Body {
		if err := in.add(s, statement); errors.Is(err, errSkip) {
			return nil, nil
		} else if err != nil {
			return nil, c.Suite.Fault(statement.Line, "%w", err)
		}
	}
	return s, nil
}

func (in *instance) add(s *Script, source *suite.Statement) (err error) {
	scope := expr.Scope{Values: in.values, Call: in.call}
	made := suite.Statement{Line: source.Line, Role: source.Role, Claim: expr.Claim{Relation: source.Relation}}
	if made.Subject, err = scope.Fold(source.Subject); err != nil {
		return err
	}
	for _, operand := range source.Operands {
		folded, err := scope.Fold(operand)
		if err != nil {
			return err
		}
		made.Operands = append(made.Operands, folded)
	}
	switch subject := made.Subject; {
	case made.Role == suite.Let && !subject.Args[0].Constant():
		return fmt.Errorf("let names a constant, and %s is none; use given or do", subject.Args[0])
	case made.Role == suite.Let:
		in.values[subject.Name] = subject.Args[0]
	case made.Role == suite.Where && subject.Op != expr.Bool:
		return fmt.Errorf("where needs true or false before the submission runs, not %s", subject)
	case made.Role == suite.Where && subject.Name == "false":
		return errSkip
	case made.Role != suite.Where:
		return in.keep(s, made)
	}
	return nil
}

func (in *instance) keep(s *Script, made suite.Statement) error {
	subject := made.Subject
	if in.Protocol && (subject.Op != expr.Function || !(&expr.Node{Op: expr.List, Args: subject.Args}).Constant()) {
		return fmt.Errorf("%s is not a request such as load(config), and this suite also scores a method of the board rubric", subject)
	}
	if made.Role == suite.Want && subject.Constant() {
		return fmt.Errorf("the statement asserts nothing: %s does not depend on the submission", subject)
	}
	if err := validateClaim(in.format, made.Claim); err != nil {
		return err
	}
	if in.source.Suite.Inherited && in.excluded(subject) {
		return errSkip
	}
	s.Statements = append(s.Statements, made)
	// A board that was loaded wrongly says nothing about what is done with it.
	if made.Role == suite.Given && subject.Op == expr.Function && subject.Name == Load && subject.Args[0].Op == expr.String && (in.Protocol || in.Library.Families[Show] != nil) {
		s.Statements = append(s.Statements, suite.Statement{Line: made.Line, Role: suite.Given,
			Claim: expr.Claim{Subject: expr.Apply(Show), Relation: "shows", Operands: subject.Args[:1]}})
	}
	return nil
}

// excluded reports whether code hands the submission a board outside the edition's restrictions.
func (in *instance) excluded(code *expr.Node) (found bool) {
	if in.Library.restrict == nil {
		return false
	}
	code.Walk(func(n *expr.Node) {
		for line := range strings.Lines(n.Name) {
			found = found || n.Op == expr.String && in.Library.restrict.Excludes(in.format, strings.TrimSuffix(line, "\n"))
		}
	})
	return found
}

// call works out the functions that need no submission, and inlines a way without alternatives if constants may simplify it.
func (in *instance) call(n *expr.Node) (*expr.Node, error) {
	a := &arguments{format: in.format, nodes: n.Args}
	var known func(*instance, *arguments) *expr.Node
	switch f := in.Library.Families[n.Name]; {
	case n.Op == expr.Call && n.Args[0].Op == expr.Variable && n.Args[0].Name == "reference":
		a.nodes, known = n.Args[1:], func(in *instance, a *arguments) *expr.Node { return in.query(n.Name, a) }
	case n.Op != expr.Function:
	case f != nil && len(f.Ways) == 1 && !in.Protocol && f.Name != Load && f.Name != Move && slices.ContainsFunc(n.Args, (*expr.Node).Constant):
		return in.Library.apply(f, 0, n.Args, in.call)
	default:
		known = in.functions[n.Name].known
	}
	if known == nil {
		return nil, nil
	}
	if i := slices.IndexFunc(a.nodes, func(arg *expr.Node) bool { return !arg.Constant() }); i >= 0 {
		return nil, fmt.Errorf("%s needs values that are known before the submission runs, and %s is not", n.Name, a.nodes[i])
	}
	made := known(in, a)
	return made, a.err
}

// query puts a request to the reference, on the script's board.
func (in *instance) query(name string, a *arguments) *expr.Node {
	request := engine.Request{Name: name}
	for _, arg := range a.nodes {
		request.Args = append(request.Args, arg.Name)
	}
	return expr.Guess(in.ask(a, fuzz.Case{Config: in.config, Steps: []engine.Request{request}}).Reply)
}
