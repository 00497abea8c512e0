package counterexample

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// newCounterexample returns the record of a failure. The finding is nil unless it is a game's.
func newCounterexample(method string, f verdict.Failure, game *fuzz.Finding) *verdict.Counterexample {
	c := &verdict.Counterexample{Method: method, Config: f.Config, Steps: f.Steps, Expected: f.Expected, Actual: f.Actual, Rule: f.Check, Flaky: f.Flaky, Failure: f}
	if c.Actual == "" && f.Fault != nil {
		c.Actual = f.Fault.Message
	}
	for i := 0; game != nil && i < len(game.Frames); i++ {
		if r := game.Frames[i].Request; r.Name == script.Move && len(r.Args) > 0 {
			c.Inputs = append(c.Inputs, r.Input())
		}
	}
	return c
}

// methodsFor returns the methods that stand for a request by a selection of ways: that of the class rubric, then that of the board rubric.
func (x *search) methodsFor(request string, s script.Selection) (methods []string) {
	if uses := x.Assignment.Library.UsedBy(request, s[request]); len(uses) > 0 {
		methods = uses[len(uses)-1:]
	}
	if slices.Contains(x.Assignment.Manifest.Rubrics.Board, request) {
		methods = append(methods, request)
	}
	if len(methods) == 0 {
		methods = x.Methods[len(x.Methods)-1:]
	}
	return methods
}

// graded returns the one of some methods that is in this exam's rubric.
func (x *search) graded(methods []string) string {
	return methods[max(0, slices.IndexFunc(methods, func(m string) bool { return slices.Contains(x.Methods, m) }))]
}

func (x *search) suiteHead(methods []string, rule engine.Rule) *strings.Builder {
	b, head := &strings.Builder{}, []string{rule.Name, rule.Text}
	if slices.ContainsFunc(x.Planned, func(c *plan.Check) bool {
		return c.Name == rule.Name && c.Trivial && slices.Contains(methods, c.Method)
	}) {
		head = append(head, "trivial") // the saved case joins that check
	}
	fmt.Fprintf(b, "# Found by trenta fuzz with the seed %d.\nmethod %s\n\ncheck %s\n", x.Options.Seed, suite.QuoteAll(methods), suite.QuoteAll(head))
	return b
}

// suiteOf writes a game as a suite.
func (x *search) suiteOf(f *fuzz.Finding, methods []string, rule engine.Rule) string {
	b := x.suiteHead(methods, rule)
	x.WriteGame(b, f)
	return b.String()
}
