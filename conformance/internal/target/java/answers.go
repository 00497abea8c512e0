package java

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

// An answer is what a call of a marked method did. The adapter's class StandIns describes its text.
type answer struct {
	returns *expr.Node
	// throws is the exception's class, and then its superclasses.
	throws []string
	// arguments is nil unless the call changed them.
	arguments *expr.Node
}

// parseData reads plain data. What cannot be read stands for itself, as text.
func parseData(text string) *expr.Node {
	n, err := expr.Parse(text)
	if err != nil {
		return expr.Text(text)
	}
	return n.Rewrite(func(n *expr.Node) *expr.Node {
		if n.Op == expr.Function && n.Name == "set" {
			return &expr.Node{Op: expr.SetOf}
		}
		return n
	})
}

func parseAnswer(text string) answer {
	parsed := parseData(text)
	a := answer{returns: parsed}
	for i := 0; i+1 < len(parsed.Args); i += 2 {
		switch value := parsed.Args[i+1]; parsed.Args[i].Name {
		case "returns":
			a.returns = value
		case "throws":
			a.throws = strings.Fields(value.Name)
		case "arguments":
			a.arguments = value
		}
	}
	return a
}

// SameAnswer implements [target.Interceptor]. Values compare as in a suite.
func (c *classes) SameAnswer(want string, got fuzz.Reply) bool {
	if got.Fault != nil || got.Text == want {
		return got.Fault == nil
	}
	w, g := parseAnswer(want), parseAnswer(got.Text)
	switch {
	case len(w.throws) > 0:
		return slices.Contains(g.throws, w.throws[0])
	case len(g.throws) > 0 || !c.equal(w.returns, g.returns):
		return false
	case g.arguments == nil: // a reference that returns a value may have used its arguments as scratch space
		return w.arguments == nil || w.returns.Op != expr.Null
	}
	return w.arguments != nil && c.equal(w.arguments, g.arguments)
}

func (c *classes) equal(want, got *expr.Node) bool {
	inList := func(n *expr.Node) *expr.Node { return &expr.Node{Op: expr.List, Args: []*expr.Node{n}} }
	claim := expr.Claim{Relation: "==", Operands: []*expr.Node{inList(want)}}
	value := script.Value{Kind: string(expr.List), Reply: fuzz.Reply{Text: inList(got).String()}}
	return script.Match(c.launcher.Assignment.Spec.Format, claim, value) == nil
}

func (a answer) String() string {
	switch {
	case len(a.throws) > 0:
		return "throws " + a.throws[0]
	case a.arguments == nil:
		return a.returns.String()
	case a.returns.Op == expr.Null:
		return "the arguments become " + expr.Join(a.arguments.Args, ", ")
	}
	return a.returns.String() + ", and the arguments become " + expr.Join(a.arguments.Args, ", ")
}

// DescribeCall implements [target.Interceptor].
func (c *classes) DescribeCall(f *verdict.Failure, call target.Call, want string, got fuzz.Reply) {
	w := parseAnswer(want)
	f.Expected = w.String()
	if got.Fault == nil {
		g := parseAnswer(got.Text)
		f.Actual = g.String()
		if f.Actual == "null" && w.arguments != nil && w.returns.Op == expr.Null {
			f.Actual = "the arguments stay as they were"
		}
	}
	i := slices.IndexFunc(c.marked, func(m marked) bool { return m.rubricName == call.Method })
	if i < 0 {
		return
	}
	class := &expr.Node{Op: expr.Class, Name: simpleName(c.marked[i].Class)}
	args := append([]*expr.Node{class}, parseData(call.Arguments).Args...)
	c.transcribe(f, []*expr.Node{{Op: expr.Call, Name: c.marked[i].Name, Args: args}}, nil)
}
