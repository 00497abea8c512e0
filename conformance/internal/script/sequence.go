package script

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/draws"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/suite"
)

const (
	// maxSteps bounds a sequence.
	maxSteps = 30
	// maxLooks bounds the looks after one step. Some steps get none, since a look may hide a mistake as well as show one.
	maxLooks = 4
	// usualStatements is the room that is made for a sequence at first.
	usualStatements = 100
)

// addSequence adds steps of the case's kinds, in a random order. One that does not apply is left out.
// A shared sequence ends with its first kind, which can show what the step before it has spoilt.
func (in *instance) addSequence() (err error) {
	s, kinds, drawn := in.script, in.source.Kinds(), 0
	add := func(kind []*suite.Statement) {
		drawn++
		before := len(s.Statements)
		in.undo = in.undo[:0]
		var fault error
		for i := 0; i < len(kind) && fault == nil; i++ {
			fault = in.add(kind[i])
		}
		for i := before; i < len(s.Statements); i++ {
			s.Statements[i].Step = drawn
		}
		skipped := fault != nil || slices.Contains(s.omitted, drawn)
		if skipped {
			s.Statements = s.Statements[:before]
		}
		if skipped || kind[0].Look {
			in.undoLets()
		}
		if err == nil && AsSkip(fault) == nil {
			err = fault
		}
	}
	steps, looks := kinds[:len(kinds)-in.source.LookKinds], kinds[len(kinds)-in.source.LookKinds:]
	step := func(kind int) {
		add(steps[kind])
		if len(looks) > 0 {
			in.draws.Repeat(0, maxLooks, func() { add(looks[in.draws.Index(len(looks))]) })
		}
	}
	if len(steps) == 0 { // an edition has dropped their methods
		return nil
	}
	s.Statements = slices.Grow(s.Statements, usualStatements)
	in.draws.Steps(maxSteps, len(steps), step)
	if in.source.Sharers != nil {
		step(0)
	}
	return err
}

// A binding is a constant's name and value. The value is nil if it had none.
type binding struct {
	name  string
	value *expr.Node
}

// let gives a constant its value.
func (in *instance) let(name string, value *expr.Node) {
	in.undo = append(in.undo, binding{name, in.values[name]})
	in.values[name] = value
}

// undoLets takes back the constants of the step that was added last.
func (in *instance) undoLets() {
	for _, b := range slices.Backward(in.undo) {
		in.values[b.name] = b.value
	}
}

// without makes a sequence again, without the steps to which some of its statements belong.
func (s *Script) without(statements []int) (*Script, error) {
	again := &Script{Source: s.Source, Config: s.Config, Cell: s.Cell, Generated: s.Generated, omitted: slices.Clone(s.omitted)}
	for _, i := range statements {
		again.omitted = append(again.omitted, s.Statements[i].Step)
	}
	return s.maker.complete(again, draws.Replay(s.Draws))
}

// Fixed returns a script of some statements in place of its own. It stands for no generated case, so it is not shrunk.
func (s *Script) Fixed(statements []suite.Statement) *Script {
	fixed := new(*s)
	fixed.Statements = statements
	fixed.Source = &suite.Case{Suite: s.Source.Suite, Line: s.Source.Line, Limit: s.Source.Limit}
	return fixed
}
