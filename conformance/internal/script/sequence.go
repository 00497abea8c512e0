package script

import (
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/draws"
	"github.com/trenta/trenta/conformance/internal/suite"
)

// maxSteps bounds a sequence.
const maxSteps = 30

// addSequence adds steps of the case's kinds, in a random order. One that does not apply is left out.
// A shared sequence ends with its first kind, which can show what the step before it has spoilt.
func (in *instance) addSequence(body []*suite.Statement) (err error) {
	s, drawn := in.script, 0
	add := func(kind int) {
		drawn++
		values, before := maps.Clone(in.values), len(s.Statements)
		var fault error
		for _, statement := range body {
			if statement.Step == kind+1 && fault == nil {
				fault = in.add(statement)
			}
		}
		for i := before; i < len(s.Statements); i++ {
			s.Statements[i].Step = drawn
		}
		if fault != nil || slices.Contains(s.omitted, drawn) {
			in.values, s.Statements = values, s.Statements[:before]
		}
		if err == nil && AsSkip(fault) == nil {
			err = fault
		}
	}
	in.draws.Steps(maxSteps, in.source.StepKinds, add)
	if in.source.Sharers != nil {
		add(0)
	}
	return err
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
