// Package plan makes the cases of an assignment, each with its right answers. It
// asks the engine or the instructor's reference, and runs no submission.
package plan

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"sync"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/reference"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Planner makes the cases of one rubric. It is safe for concurrent use.
type Planner struct {
	Assignment *assignment.Assignment
	Options    options.Options
	Rubric     string
	Methods    []string
	Suites     []*suite.Suite
	// Roots are the classes that suites and ways name.
	Roots []string
	// Pins and Pinned are the choices and the open points that count as fixed.
	Pins   engine.Reading
	Pinned engine.Set
	// Reference is nil unless the instructor's program gives the right answers.
	Reference *reference.Reference

	helpers *helpers
	// reached are the boards that can occur, or nil if any legal one can.
	reached []*engine.Config
	// scale multiplies the generated cases, other than games of moves.
	scale int
	// ctx bounds the work that submissions share.
	ctx          context.Context
	boards       func() ([]*engine.Config, error)
	readingCases func() (*ReadingCases, error)
	plans        *sync.Map // a func() (*Plan, error) for each reading
}

// New reads the suites and starts the reference, which shares the launcher of
// submissions if it can. The planner must be closed.
func New(ctx context.Context, a *assignment.Assignment, o options.Options, launcher target.Launcher) (*Planner, error) {
	rubric, methods, err := a.Rubric(o)
	if err != nil {
		return nil, err
	}
	return start(&Planner{Assignment: a, Options: o, Rubric: rubric, Methods: methods, ctx: ctx}, launcher)
}

// NewAuthor returns a planner to which no launched submission is put. Its rubric is the board rubric, if there is one.
func NewAuthor(ctx context.Context, a *assignment.Assignment, o options.Options) (*Planner, error) {
	rubric := assignment.BoardRubric
	if len(a.MethodsOf(rubric)) == 0 {
		rubric = assignment.ClassRubric
	}
	o = options.Options{Seed: o.Seed, ClassPath: o.ClassPath, Sandbox: o.Sandbox, Strict: o.Strict}
	return start(&Planner{Assignment: a, Options: o, Rubric: rubric, Methods: a.MethodsOf(rubric), ctx: ctx}, nil)
}

func start(p *Planner, launcher target.Launcher) (_ *Planner, err error) {
	a := p.Assignment
	p.Pins, p.Pinned, p.scale = engine.Reading{}, a.Pinned, 1
	if p.Options.Strict {
		p.Pinned = 1<<len(a.Spec.OpenPoints) - 1
		for _, c := range a.Spec.Choices {
			p.Pins[c.Name] = c.Values[0]
		}
	}
	maps.Copy(p.Pins, a.Pins)
	if p.Suites, err = a.Suites(); err != nil {
		return nil, err
	}
	if err := p.validateMatches(); err != nil {
		return nil, err
	}
	p.Roots = a.Classes(p.Suites)
	settings := reference.Settings{Options: p.Options, Launcher: launcher, Roots: p.Roots, Protocol: p.SpeaksProtocol()}
	if p.Reference, err = reference.Start(p.ctx, a, settings); err != nil {
		return nil, err
	}
	p.helpers = &helpers{ctx: p.ctx, assignment: a, settings: settings, reference: p.Reference, known: map[[sha256.Size]byte]script.Value{}}
	if err := p.reach(); err != nil {
		p.Close()
		return nil, err
	}
	p.boards = sync.OnceValues(p.makeBoards)
	return p.ForRubric(p.Rubric, p.Methods), nil
}

// ForRubric returns a planner for some methods of a rubric. It shares the reference, and need not be closed.
func (p *Planner) ForRubric(rubric string, methods []string) *Planner {
	other := *p
	other.Rubric, other.Methods = rubric, methods
	other.plans, other.readingCases = &sync.Map{}, sync.OnceValues(other.makeReadingCases)
	return &other
}

// SpeaksProtocol reports whether submissions are programs that take requests, and not classes or functions.
func (p *Planner) SpeaksProtocol() bool { return p.Rubric == assignment.BoardRubric }

// Scaled returns a planner that generates so many times more cases, other than games of moves. It need not be closed.
func (p *Planner) Scaled(times int) *Planner {
	other := p.ForRubric(p.Rubric, p.Methods)
	other.scale, other.readingCases = times, p.readingCases
	return other
}

func (p *Planner) gamesFor(c *suite.Case) int {
	if c.Request == script.Move {
		return c.Games
	}
	return c.Games * p.scale
}

// Close ends the reference.
func (p *Planner) Close() {
	if p.Reference != nil {
		p.Reference.Close()
	}
	if p.helpers != nil {
		p.helpers.close()
	}
}

// Boards returns small boards that do not depend on the seed, the plainest first.
func (p *Planner) Boards() ([]*engine.Config, error) { return p.boards() }

// ReadingCases returns the cases by which a submission's reading is found.
func (p *Planner) ReadingCases() (*ReadingCases, error) { return p.readingCases() }

// Plan returns the plan for a reading, which it makes once.
func (p *Planner) Plan(reading engine.Reading) (*Plan, error) {
	made, _ := p.plans.LoadOrStore(fmt.Sprint(reading), sync.OnceValues(func() (*Plan, error) { return p.makePlan(reading) }))
	return made.(func() (*Plan, error))()
}

// Prepare makes the cases that most submissions need.
func (p *Planner) Prepare() error {
	_, err := p.ReadingCases()
	if err == nil {
		_, err = p.Plan(p.FirstReading())
	}
	return err
}

// Referee returns the source of right answers under a reading.
func (p *Planner) Referee(reading engine.Reading) *fuzz.Referee {
	r := &fuzz.Referee{Spec: p.Assignment.Spec, Game: p.Assignment.Game, Reading: reading, Pinned: p.Pinned}
	m := p.Assignment.Manifest
	r.Boards, r.OwnOpening = p.reached, m.HasOwnOpening()
	if p.Reference != nil {
		r.Reference, r.Judged = p.gameReference(), m.Board.Asks(manifest.JudgeRequest)
	}
	return r
}

// Recorded reports whether the suites are the only source of right answers.
func (p *Planner) Recorded() bool { return p.Reference == nil && p.Assignment.Engine() == nil }

// FirstReading gives each choice its pinned value, or else its default.
func (p *Planner) FirstReading() engine.Reading {
	reading := engine.Reading{}
	for _, c := range p.Assignment.Spec.Choices {
		reading[c.Name] = cmp.Or(p.Pins[c.Name], c.Values[0])
	}
	return reading
}
