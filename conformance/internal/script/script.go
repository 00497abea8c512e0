package script

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/draws"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// NoCell is the cell of a script that does not go by cells.
const NoCell = -1

// A Script is a suite's case, on one board if it has any, and with its values drawn. All that is constant in it is
// worked out; what is left are calls of the submission, and of ways that have alternatives.
type Script struct {
	Source *suite.Case
	// Config is the board that it was made for, or nil, and Cell an index into its cells.
	Config    *engine.Config
	Cell      int
	Generated bool
	// Draws make it again.
	Draws draws.Record
	// Statements have the roles given, do and want. Their steps are numbered in the order in which they were drawn.
	Statements []suite.Statement

	maker   *Maker
	omitted []int // steps
}

// A Maker makes scripts.
type Maker struct {
	Library *Library
	// Protocol says that the submission is a program, so that a call is a request.
	Protocol bool
	// Answer asks the reference to play a game.
	Answer  func(fuzz.Case) (*fuzz.Trial, error)
	Helpers Helpers
	// Spec describes the game, if there is one.
	Spec *engine.Spec
	// Reading is that of the answers, and EngineAnswers says that a built-in game gives them.
	Reading       engine.Reading
	EngineAnswers bool

	format    *engine.Format
	spares    []*engine.Config
	functions map[string]function
	// yielding are the functions that give way to a way or a request of their name.
	yielding map[string]function
}

// NewMaker completes a maker. The spares are the boards that the function another picks from.
func NewMaker(m Maker, spares []*engine.Config) *Maker {
	m.format, m.spares, m.functions, m.yielding = m.Library.format, spares, functions(), constantFunctions()
	maps.Copy(m.yielding, generators())
	maps.Copy(m.yielding, historyFunctions())
	return &m
}

// An instance is a script being made.
type instance struct {
	*Maker
	script *Script
	source *suite.Case
	values map[string]*expr.Node
	// whole is the scope of those values.
	whole expr.Scope
	// undo has the values that the current step has replaced.
	undo []binding
	// boards has the configurations that have been read, since most are needed several times. None may be changed.
	boards map[string]*engine.Config
	// rng depends on the board and the cell alone.
	rng   *rand.Rand
	draws *draws.Source
	// role is that of the statement whose subject is being worked out.
	role suite.Role
	// partial says that a condition is being worked out as far as it can be without a result.
	partial bool
}

// Cells returns the cells of a board for which a case runs: [NoCell] alone if it does not go by cells.
func (m *Maker) Cells(c *suite.Case, config *engine.Config) (cells []int) {
	if c.Cells == "" || config == nil {
		return []int{NoCell}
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

// Make returns a case's script for a board, which may be nil, and one of its cells. Without a source, what it draws
// depends on those alone. The error is a [*Skip] if the case does not apply.
func (m *Maker) Make(c *suite.Case, config *engine.Config, cell int, source *draws.Source) (*Script, error) {
	return m.complete(&Script{Source: c, Config: config, Cell: cell}, source)
}

func (m *Maker) instance(s *Script, source *draws.Source) *instance {
	in := &instance{Maker: m, script: s, source: s.Source, values: map[string]*expr.Node{}, boards: map[string]*engine.Config{}}
	in.whole = expr.Scope{Values: in.values, Call: in.call, Form: in.form}
	hash := fnv.New64a()
	if s.Config != nil {
		text := in.print(s.Config)
		in.values["config"], in.values["rows"], in.values["cols"] = text, expr.Number(s.Config.Rows), expr.Number(s.Config.Cols)
		_, _ = hash.Write([]byte(text.Name)) // it never fails
	}
	if s.Config != nil && s.Cell != NoCell {
		x, y := m.format.Origin.Place(s.Cell%s.Config.Cols, s.Cell/s.Config.Cols, s.Config.Rows)
		in.values["x"], in.values["y"] = expr.Number(x), expr.Number(y)
		in.values["symbol"] = expr.Text(m.format.Text(s.Config.Cells[s.Cell]))
	}
	in.rng = rand.New(rand.NewPCG(hash.Sum64(), uint64(s.Cell)))
	in.draws = cmp.Or(source, draws.NewEven(in.rng))
	return in
}

// complete gives a script its statements.
func (m *Maker) complete(s *Script, source *draws.Source) (_ *Script, err error) {
	s.maker = m
	in, body := m.instance(s, source), s.Source.Body
	for i := 0; i < len(body) && err == nil; i++ {
		if body[i].Step == 0 {
			err = in.add(body[i])
		} else if i == 0 || body[i-1].Step == 0 {
			err = in.addSequence()
		}
	}
	if err != nil {
		return nil, err
	}
	// A shared sequence may be shrunk to other methods' steps alone, which shows that the mistake is theirs.
	mayLackWant := s.Source.Sharers != nil && in.draws.Replays() && s.omitted == nil
	if !mayLackWant && !slices.ContainsFunc(s.Statements, func(s suite.Statement) bool { return s.Role == suite.Want }) {
		return nil, &Skip{Line: s.Source.Line, Reason: "no step is left that looks at a result"}
	}
	s.Draws = in.draws.Record()
	return s, nil
}

func (in *instance) scope() expr.Scope {
	scope := in.whole
	scope.Partial = in.partial
	return scope
}

// add works out a statement. Its error names the line.
func (in *instance) add(source *suite.Statement) error {
	err := in.workOut(source)
	if skip := AsSkip(err); skip != nil {
		return &Skip{Line: source.Line, Reason: skip.Reason}
	} else if err != nil {
		return in.source.Suite.Fault(source.Line, "%w", err)
	}
	return nil
}

func (in *instance) workOut(source *suite.Statement) (err error) {
	made := suite.Statement{Line: source.Line, Role: source.Role, Of: source.Of, Look: source.Look, Claim: expr.Claim{Relation: source.Relation}}
	in.role = source.Role
	subject := source.Subject
	if in.Library.sortsResult(source) {
		subject, made.Relation = subject.Args[0], Unordered
	}
	if made.Subject, err = in.subject(subject); err != nil {
		return err
	}
	if made.Operands, err = in.operands(source.Claim); err != nil {
		return err
	}
	switch subject := made.Subject; {
	case made.Role == suite.Let && !subject.Args[0].Constant():
		return fmt.Errorf("let names a constant, and %s is none; use given or do", subject.Args[0])
	case made.Role == suite.Let:
		in.let(subject.Name, subject.Args[0])
		return nil
	case made.Role != suite.Where:
		return in.keep(made)
	}
	holds, err := in.truth(string(suite.Where), made.Subject)
	if err == nil && !holds {
		return Skipf("where %s is false", source.Subject)
	}
	return err
}

// reachesSubmission reports whether what is left of the code being folded goes to the submission.
func (in *instance) reachesSubmission() bool {
	return in.role != "" && in.role != suite.Let && in.role != suite.Where
}

// subject folds a statement's subject. A request keeps its name, whatever function has it too.
func (in *instance) subject(n *expr.Node) (*expr.Node, error) {
	if _, shared := in.yielding[n.Name]; !shared || n.Op != expr.Function || !in.Protocol || !in.reachesSubmission() {
		return in.scope().Fold(n)
	}
	args, err := in.scope().Fold(&expr.Node{Op: expr.List, Args: n.Args})
	if err != nil {
		return nil, err
	}
	return expr.Apply(n.Name, args.Args...), nil
}

func (in *instance) operands(c expr.Claim) (operands []*expr.Node, err error) {
	if len(c.Operands) == 0 {
		return nil, nil
	}
	in.role, in.partial = "", c.Relation == Satisfies
	defer func() { in.partial = false }()
	scope := in.scope()
	if in.partial {
		scope.Values = maps.Clone(in.values)
		delete(scope.Values, resultName)
	}
	folded, err := scope.Fold(&expr.Node{Op: expr.List, Args: c.Operands})
	if err != nil {
		return nil, err
	}
	if c.Relation == "lists" {
		return alternatives(folded.Args), nil
	}
	return slices.Clip(folded.Args), nil
}

func (in *instance) keep(made suite.Statement) error {
	s, subject := in.script, made.Subject
	if in.Protocol && (subject.Op != expr.Function || !(&expr.Node{Op: expr.List, Args: subject.Args}).Constant()) {
		return fmt.Errorf("%s is not a request such as load(config), and this suite also scores a method of the board rubric", subject)
	}
	if made.Role == suite.Want && subject.Constant() {
		return fmt.Errorf("the statement asserts nothing: %s does not depend on the submission", subject)
	}
	if err := in.validateClaim(made); err != nil {
		return err
	}
	if in.source.Suite.Inherited && in.excluded(subject) {
		return Skipf("the edition has no such board")
	}
	s.Statements = append(s.Statements, made)
	// A board that was loaded wrongly says nothing about what is done with it.
	loads := made.Role == suite.Given && made.Relation == "" && subject.Op == expr.Function && subject.Name == Load && subject.Args[0].Op == expr.String
	if loads && (in.Protocol || in.Library.Families[Show] != nil) {
		s.Statements = append(s.Statements, suite.Statement{Line: made.Line, Role: suite.Given, Of: made.Of, Implied: true,
			Claim: expr.Claim{Subject: expr.Apply(Show), Relation: "shows", Operands: subject.Args[:1]}})
	}
	return nil
}
