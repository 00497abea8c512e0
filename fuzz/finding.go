package fuzz

import (
	"slices"

	"github.com/trenta/trenta/engine"
)

// A Finding is the first place where an implementation departs from the reference.
type Finding struct {
	// Case ends with the wrong request.
	Case Case
	// Frames end with the wrong request's.
	Frames []Frame
	// Before is the game before that request, Expected and Actual after it. Each may be nil.
	Before, Expected, Actual *engine.Config
	// Want and Got are the two configurations or replies, as text.
	Want, Got   string
	Differences []string
	// Rules are those that the request may have broken.
	Rules engine.Set
	Fault *Fault
	// InShow says that the request was answered, and the show after it gave no proper configuration.
	InShow bool
	// Fields holds the header fields that are wrong.
	Fields engine.Set
	Output string
}

// Request returns the request that went wrong.
func (f *Finding) Request() engine.Request { return f.Frames[len(f.Frames)-1].Request }

// Steps returns the number of requests after the first load, up to the wrong one.
func (f *Finding) Steps() int {
	if f.Frames[0].Request.Name == "load" {
		return len(f.Frames) - 1
	}
	return len(f.Frames)
}

// Rule returns the most specific rule that the wrong request touched. Without
// one, the request itself stands for it.
func (f *Finding) Rule(spec *engine.Spec) engine.Rule {
	if touched := slices.Collect(f.Rules.All()); len(touched) > 0 && !f.InShow {
		return spec.Rules[touched[len(touched)-1]]
	}
	switch name := f.Request().Name; {
	case f.InShow:
		return engine.Rule{Name: "show", Text: "The game is shown as a configuration that follows the grammar."}
	case name == "load" && f.Frames[len(f.Frames)-1].Refusal == "":
		return engine.Rule{Name: "load", Text: "A legal configuration is loaded as it is, and shown again unchanged."}
	case f.Frames[len(f.Frames)-1].Refusal != "":
		return engine.Rule{Name: name, Text: "An illegal request is refused, and changes nothing."}
	default:
		return engine.Rule{Name: name, Text: "The result of " + name + " is the one that the rules give."}
	}
}

func (f *Finding) compareBoards(format *engine.Format) {
	if f.Expected == nil {
		return
	}
	f.Differences = format.Differences(f.Expected, f.Actual)
	f.Fields = WrongFields(f.Expected, f.Actual)
}

// WrongFields returns the header fields in which two configurations of one format differ.
func WrongFields(expected, actual *engine.Config) (fields engine.Set) {
	for i, v := range expected.Values {
		if w := actual.Values[i]; v.N != w.N || v.Word != w.Word || !slices.Equal(v.Points, w.Points) {
			fields.Add(i)
		}
	}
	return fields
}

const oneOfSeveral = "the expected result shown is one right answer; others may be right too"

// blame replaces the plain differences by what a judge says, since the expected result is only one of several.
func (f *Finding) blame(b *engine.Breach) {
	if b != nil {
		f.Rules = 1<<b.Rule | b.Suspects
		f.Differences = []string{b.Message, oneOfSeveral}
	}
}
