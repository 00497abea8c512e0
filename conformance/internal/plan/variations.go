package plan

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/draws"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

const (
	// variationTries is the number of variations that are tried for a method. The first half keep near its own values.
	variationTries = 300
	// variationTime bounds them all, for a reference that is slow, or hangs on many.
	variationTime = 5 * time.Second
	// variationBoards is the number of boards that are generated for them.
	variationBoards = 60
)

// A varier makes variations of the suites' cases: the same calls with other
// arguments and on other boards, where the reference says what is wanted.
type varier struct {
	*Planner
	maker  *script.Maker
	random *rand.Rand
	boards []*engine.Config
}

// A variedMethod is one method's cases, and the variations so far.
type variedMethod struct {
	cases  []*suite.Case
	values *script.Varier
	seen   map[string]bool
	// near and far hold those that the reference can answer.
	near, far []*Script
}

// VariedSuites returns a suite of variations for each method that has some. The plainest come first in each.
func (p *Planner) VariedSuites() ([]*suite.Suite, error) {
	made, err := p.Plan(p.FirstReading())
	if err != nil {
		return nil, err
	}
	v := &varier{Planner: p, maker: made.Maker, random: rand.New(rand.NewPCG(uint64(p.Options.Seed), 0))}
	if p.Assignment.Game != nil || p.Assignment.Manifest.Board != nil {
		v.generateBoards(made.Referee.Dealer(p.Options.Seed))
	}
	methods := make([]variedMethod, len(p.Methods))
	for i, method := range p.Methods {
		cases := v.casesOf(method)
		methods[i] = variedMethod{cases: cases, values: made.Maker.NewVarier(slices.Values(cases), v.boards), seen: map[string]bool{}}
	}
	began := time.Now()
	for try := 0; try < variationTries && time.Since(began) < variationTime && p.ctx.Err() == nil; try++ {
		for i := range methods {
			v.addVariation(&methods[i], try)
		}
	}
	var suites []*suite.Suite
	for i, m := range methods {
		suites = append(suites, suiteOf(p.Methods[i], slices.Concat(shortestFirst(m.near), shortestFirst(m.far))))
	}
	return suites, p.ctx.Err()
}

// generateBoards collects boards that the reference loads without touching an open point.
func (v *varier) generateBoards(dealer *fuzz.Dealer) {
	for range variationBoards {
		board := dealer.Config()
		if board == nil {
			return
		}
		if ok, _ := loadable(v.maker.Answer, board); ok { // one that gives an error is of no use
			v.boards = append(v.boards, board)
		}
	}
}

// casesOf returns the instructor's own public cases of a method, as scripts.
func (v *varier) casesOf(method string) (cases []*suite.Case) {
	for c := range suite.Cases(v.Suites) {
		if c.Suite.Inherited || c.Suite.Hidden || !slices.Contains(c.Suite.Methods, method) || !v.Applies(c, v.FirstReading()) {
			continue
		}
		if c.Kind() == suite.Script {
			cases = append(cases, c)
		} else if body := questionsOf(c); body != nil {
			cases = append(cases, &suite.Case{Suite: c.Suite, Line: c.Line, Body: body})
		}
	}
	return cases
}

// questionsOf writes a game as a script, if it asks for more than generated games do.
func questionsOf(c *suite.Case) (body []*suite.Statement) {
	asks := false
	for _, step := range c.Steps {
		if step.Refused {
			continue
		}
		s := &suite.Statement{Role: suite.Given, Claim: expr.Claim{Subject: expr.Apply(step.Request.Name)}}
		for _, arg := range step.Request.Args {
			s.Subject.Args = append(s.Subject.Args, expr.Text(arg))
		}
		if name := step.Request.Name; name != script.Load && name != script.Move && name != script.Show {
			s.Role, asks = suite.Want, true
		}
		body = append(body, s)
	}
	if !asks {
		return nil
	}
	return body
}

func (v *varier) addVariation(m *variedMethod, try int) {
	if len(m.cases) == 0 {
		return
	}
	original, far := m.cases[try%len(m.cases)], try >= variationTries/2
	m.values.Reach = script.Near
	if far {
		m.values.Reach = script.Far
	}
	source := draws.New(v.random)
	// One whose arguments cannot be varied still gets another board, or other draws.
	varied, _ := m.values.Vary(original, source, suite.Given, suite.Do, suite.Want)
	s := v.onSomeBoard(cmp.Or(varied, original), source)
	for i := 0; s != nil && i < len(s.Statements); i++ {
		if statement := &s.Statements[i]; statement.Role == suite.Want && statement.Relation == script.Throws {
			statement.Relation, statement.Operands = "", nil
		}
	}
	if s == nil || m.seen[keyOf(s)] {
		return
	}
	m.seen[keyOf(s)] = true
	switch c := v.answered(s); {
	case c == nil:
	case far:
		m.far = append(m.far, c)
	default:
		m.near = append(m.near, c)
	}
}

// onSomeBoard makes a case's script, or returns nil if its expressions make no sense with these values.
func (v *varier) onSomeBoard(c *suite.Case, source *draws.Source) *script.Script {
	var board *engine.Config
	if len(c.Boards) > 0 || c.Random > 0 || c.All {
		if len(v.boards) == 0 {
			return nil
		}
		board = v.boards[v.random.IntN(len(v.boards))]
	}
	cells := v.maker.Cells(c, board)
	if len(cells) == 0 {
		return nil
	}
	s, _ := v.maker.Make(c, board, cells[v.random.IntN(len(cells))], source)
	return s
}

// answered fills in the reference's values. It returns nil if the reference fails
// the script, answers otherwise a second time, or may have met an open point.
func (v *varier) answered(s *script.Script) *Script {
	cases, _ := v.complete([]*script.Script{s}, false) // one that gives an error is of no use
	if len(cases) == 0 || v.confirmScripts(cases, 1) != nil || !v.determined(cases[0].Script) {
		return nil
	}
	return cases[0]
}

// Unpinned returns the open points that are not scored.
func (p *Planner) Unpinned() engine.Set {
	return (1<<len(p.Assignment.Spec.OpenPoints) - 1) &^ p.Pinned
}

// determined reports whether every right program gives the reference's values for a script.
func (v *varier) determined(s *script.Script) bool {
	a, open := v.Assignment, v.Unpinned()
	if a.HasSeveralAnswers() && v.moves(s) {
		return false
	}
	if open == 0 {
		return true
	}
	watched, told := &script.Script{Source: s.Source}, false
	touched := suite.Statement{Role: suite.Do, Claim: expr.Claim{Subject: expr.Apply(assignment.TouchedRequest)}}
	for _, statement := range s.Statements {
		watched.Statements = append(watched.Statements, statement, touched)
	}
	var values []script.Value
	if v.SpeaksProtocol() || a.Library.Families[assignment.TouchedRequest] != nil {
		values, _ = v.Consult(NewScript(a.Library, watched)) // without values, nothing is told
	}
	for i := 1; i < len(values); i += 2 {
		if values[i].Fault != nil {
			continue
		}
		outcome, err := a.Spec.Outcome(values[i].Fields())
		if err != nil || outcome.Open&open != 0 {
			return false
		}
		told = true
	}
	return told || !v.moves(s)
}

// moves reports whether a script takes a step of the game, through the way or by calling its method.
func (v *varier) moves(s *script.Script) bool {
	l := v.Assignment.Library
	return slices.ContainsFunc(s.Statements, func(s suite.Statement) bool {
		return s.Subject.Name == script.Move ||
			slices.ContainsFunc(l.Uses(s.Subject), func(method string) bool { return slices.Contains(l.UsedBy(script.Move, 0), method) })
	})
}

func shortestFirst(scripts []*Script) []*Script {
	slices.SortStableFunc(scripts, func(a, b *Script) int { return cmp.Compare(len(a.Key()), len(b.Key())) })
	return scripts
}

// suiteOf returns a suite of one check, whose cases are some scripts up to each of their wants.
// So the first case that a mutant fails, which may be saved, demands nothing after the failure.
func suiteOf(method string, scripts []*Script) *suite.Suite {
	check := &suite.Check{Name: "other-input", Text: "It is right on other input too."}
	s := &suite.Suite{Source: suite.Source{Path: "a variation of a case of " + method}, Methods: []string{method}, Checks: []*suite.Check{check}}
	for _, made := range scripts {
		var body []*suite.Statement
		for i, statement := range made.Statements {
			if statement.Step = 0; !statement.Implied {
				body = append(body, &statement)
			}
			if statement.Role == suite.Want || i == len(made.Statements)-1 {
				check.Cases = append(check.Cases, &suite.Case{Suite: s, Generated: true, Limit: made.Source.Limit, Body: slices.Clone(body)})
			}
		}
	}
	return s
}
