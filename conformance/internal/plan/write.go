package plan

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/suite"
)

// WriteScript writes a script as the lines of a suite.
func (p *Planner) WriteScript(b *strings.Builder, s *Script) { p.writeScript(b, s, false) }

// RecordScript is [Planner.WriteScript], but also says whose the steps of a shared sequence are.
func (p *Planner) RecordScript(b *strings.Builder, s *Script) {
	p.writeScript(b, s, s.Source.Sharers != nil)
}

func (p *Planner) writeScript(b *strings.Builder, s *Script, withOwners bool) {
	if s.Config != nil {
		fmt.Fprintln(b, "on", suite.QuoteBoard(p.Assignment.Spec.Format.Print(s.Config)))
	}
	suite.WriteLimit(b, s.Source)
	step := suite.StepLine(&suite.Statement{})
	for _, statement := range s.Statements {
		if statement.Implied {
			continue
		}
		if line := suite.StepLine(&statement); withOwners && line != step {
			fmt.Fprintln(b, line)
			step = line
		}
		claim := expr.Claim{Subject: p.asWritten(statement.Subject), Relation: statement.Relation}
		if claim.Subject.Op == expr.Sequence && statement.Role != suite.Do {
			claim.Subject = bracketed(claim.Subject)
		}
		for _, operand := range statement.Operands {
			claim.Operands = append(claim.Operands, p.asWritten(operand))
		}
		fmt.Fprintln(b, statement.Role, suite.QuoteCode(claim.String()))
	}
}

// asWritten undoes [classes], which the copy applies again, and brackets the statements that a way has put inside an expression.
func (p *Planner) asWritten(n *expr.Node) *expr.Node {
	renamed := p.Assignment.Manifest.Classes
	return n.Rewrite(func(n *expr.Node) *expr.Node {
		made := &expr.Node{Op: n.Op, Name: n.Name, Args: slices.Clone(n.Args)}
		for _, from := range slices.Sorted(maps.Keys(renamed)) {
			if renamed[from] == n.Name && (n.Op == expr.Class || n.Op == expr.New) {
				made.Name = from
			}
		}
		for i, arg := range made.Args {
			if arg.Op == expr.Sequence || n.Op != expr.Sequence && arg.IsAssignment() {
				made.Args[i] = bracketed(arg)
			}
		}
		return made
	})
}

func bracketed(n *expr.Node) *expr.Node {
	return &expr.Node{Op: expr.Variable, Name: "(" + n.String() + ")"}
}
