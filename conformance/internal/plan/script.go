package plan

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Script is a case that calls the submission statement by statement.
type Script struct {
	*script.Script
	// Ways lists the families that each statement calls.
	Ways [][]string

	library *script.Library
	// asked says that the reference has run all of it, and filled that it has said what is wanted.
	asked, filled bool
	// guess, if set, is a right answer that it shares with many other scripts of its check.
	guess *expr.Node
	// forms has each statement's.
	forms []*script.Form
}

// NewScript makes a case of a script.
func NewScript(l *script.Library, s *script.Script) *Script {
	n := len(s.Statements)
	c := &Script{Script: s, Ways: make([][]string, n), library: l, forms: make([]*script.Form, n)}
	for i, statement := range s.Statements {
		c.forms[i] = l.FormOf(statement.Subject)
		c.Ways[i] = c.forms[i].Families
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
func (c *Script) Key() string { return keyOf(c.Script) }

func keyOf(c *script.Script) string {
	var b strings.Builder
	for _, s := range c.Statements {
		b.WriteString(s.String())
	}
	return b.String()
}

// Request returns the request for the ith statement.
func (c *Script) Request(i int, d target.Dialect, ways script.Selection) (engine.Request, error) {
	statement := &c.Statements[i]
	sent := script.Sent(statement.Claim)
	shared := target.IsLibrary(d) && sent == statement.Subject
	if r, kept := c.forms[i].Request(ways); shared && kept {
		return r, nil
	}
	r, err := d.Request(sent, ways)
	if err != nil {
		return r, c.Source.Suite.Fault(statement.Line, "%w", err)
	}
	if shared && !c.library.ReadsHeader(sent, ways) {
		c.forms[i].Keep(ways, r)
	}
	return r, nil
}

// whole returns the run of all the statements.
func (c *Script) whole(d target.Dialect, ways script.Selection) (run fuzz.Run, err error) {
	all := make([]int, len(c.Statements))
	for i := range all {
		all[i] = i
	}
	return c.Run(all, d, ways)
}

// Run returns the run of some of the statements, by their indexes.
func (c *Script) Run(statements []int, d target.Dialect, ways script.Selection) (run fuzz.Run, err error) {
	run = fuzz.Run{Requests: make([]engine.Request, len(statements)), Limit: c.Source.Limit, Fresh: c.Source.Fresh && !target.IsLibrary(d)}
	for n := 0; n < len(statements) && err == nil; n++ {
		run.Requests[n], err = c.Request(statements[n], d, ways)
	}
	return run, err
}
