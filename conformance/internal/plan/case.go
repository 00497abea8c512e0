package plan

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Case is a [*Game] or a [*Script]. It does not change, so submissions share it.
type Case interface {
	// Origin returns the suite's case that it was made from.
	Origin() *suite.Case
	// Families lists those whose ways it may take.
	Families() []string
	// IsGenerated reports whether it came from the seed, also if it was written down since.
	IsGenerated() bool
	// Key tells it from the other cases of its method, whatever the submission.
	Key() string
}

// A Game is a case that is played on the submission and on the reference, written or generated.
type Game struct {
	*fuzz.Trial
	From *suite.Case
}

// Origin implements [Case].
func (g *Game) Origin() *suite.Case { return g.From }

// Families implements [Case].
func (g *Game) Families() []string { return []string{script.Load, script.Move, script.Show} }

// IsGenerated implements [Case].
func (g *Game) IsGenerated() bool { return g.From.Games > 0 || g.From.Generated }

// Key implements [Case].
func (g *Game) Key() string {
	return fmt.Sprint(g.Frames[0].Request, g.Frames[len(g.Frames)-1].Request, len(g.Frames))
}

// Steps yields the rules that each of the first n steps touched. Past an open
// point the laws are checked apart from each other, so each counts as a step.
func (g *Game) Steps(n int) iter.Seq[engine.Set] {
	return func(yield func(engine.Set) bool) {
		for i := range min(n, len(g.Frames)) {
			rules := g.Frames[i].Outcome.Rules
			if i < g.Scored && rules != 0 && !yield(rules) {
				return
			}
			for law := range rules.All() {
				if i >= g.Scored && g.Watched() && !yield(1<<law) {
					return
				}
			}
		}
	}
}

// A Script is a case that calls the submission statement by statement.
type Script struct {
	*script.Script
	// Ways lists the families that each statement calls.
	Ways [][]string

	library *script.Library
	// usual holds each statement's request by the first of every way, which most submissions share.
	usual []atomic.Pointer[engine.Request]
}

// NewScript makes a case of a script.
func NewScript(l *script.Library, s *script.Script) *Script {
	n := len(s.Statements)
	c := &Script{Script: s, Ways: make([][]string, n), library: l, usual: make([]atomic.Pointer[engine.Request], n)}
	for i, statement := range s.Statements {
		c.Ways[i] = l.FamiliesOf(statement.Subject, nil)
	}
	return c
}

// Origin implements [Case].
func (c *Script) Origin() *suite.Case { return c.Source }

// Families implements [Case].
func (c *Script) Families() []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(c.Ways...))))
}

// IsGenerated implements [Case].
func (c *Script) IsGenerated() bool { return c.Generated || c.Source.Generated }

// Key implements [Case].
func (c *Script) Key() string {
	var b strings.Builder
	for _, s := range c.Statements {
		b.WriteString(s.String())
	}
	return b.String()
}

// Request returns the request for the ith statement.
func (c *Script) Request(i int, d target.Dialect, ways script.Selection) (engine.Request, error) {
	statement := &c.Statements[i]
	usual := target.IsLibrary(d) && !slices.ContainsFunc(c.Ways[i], func(family string) bool { return ways[family] != 0 })
	if r := c.usual[i].Load(); usual && r != nil {
		return *r, nil
	}
	r, err := d.Request(statement.Subject, ways)
	if err != nil {
		return r, c.Source.Suite.Fault(statement.Line, "%w", err)
	}
	if usual && !c.library.Tracks(statement.Subject) {
		c.usual[i].Store(new(r))
	}
	return r, nil
}

// whole returns the run of all the statements.
func (c *Script) whole(d target.Dialect, ways script.Selection) (run fuzz.Run, err error) {
	run.Requests = make([]engine.Request, len(c.Statements))
	for i := 0; i < len(c.Statements) && err == nil; i++ {
		run.Requests[i], err = c.Request(i, d, ways)
	}
	return run, err
}
