package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/fuzz"
)

// A Value is what a statement gave.
type Value struct {
	// Kind is the adapter's word for it, or empty for a reply of the protocol, which has no types.
	Kind string
	fuzz.Reply

	// setsAreLists says that its language lets one function give either.
	setsAreLists bool
}

// ValueOf reads a reply. The adapter's starts with its kind.
func ValueOf(reply fuzz.Reply, protocol bool) Value {
	v := Value{Reply: reply}
	if !protocol && reply.Fault != nil {
		v.Kind = "fault"
	} else if !protocol {
		v.Kind, v.Text, _ = strings.Cut(reply.Text, ":")
	}
	return v
}

// valueOf returns the value that an adapter gives for a node that [parseValue] made.
func valueOf(n *expr.Node) Value {
	v := Value{Kind: kindOf(n), Reply: fuzz.Reply{Text: n.Name}}
	if n.IsCollection() {
		v.Text = n.String()
	} else if isObject(n) {
		v.Kind, v.Text = "object", n.Args[0].Name
	}
	return v
}

// kindOf returns the adapter's word for a constant.
func kindOf(n *expr.Node) string {
	switch n.Op {
	case expr.SetOf:
		return "set"
	case expr.Char:
		return string(expr.String)
	}
	return string(n.Op)
}

func (v Value) isCollection() bool {
	return slices.Contains([]string{"list", "tuple", "set", "dict"}, v.Kind)
}

// Threw reports whether the statement was refused on purpose or by accident, and the program runs on.
func (v Value) Threw() bool {
	return v.Fault != nil && (v.Fault.Kind == fuzz.Exception || v.Fault.Kind == fuzz.Error && v.Kind == "")
}

// isIterator reports whether the value gives its elements only when it is asked for them.
func (v Value) isIterator() bool {
	return v.Kind == "object" && slices.Contains(strings.Fields(v.Text), "iterator")
}

// isObject reports whether a part of a collection is an object. An adapter writes its class, a number that it
// shares with the objects in that reply that equal it, and its own text if it has one.
func isObject(n *expr.Node) bool {
	return n.Op == expr.Function && n.Name == "object" && len(n.Args) >= 2
}

// parseValue reads a value as an adapter writes it.
func parseValue(text string) (*expr.Node, error) {
	n, err := expr.ParseValue(text)
	return n.Rewrite(func(n *expr.Node) *expr.Node {
		switch {
		case n.Op == expr.Variable && n.Name == "inf", n.Op == expr.Class && n.Name == "Infinity":
			return &expr.Node{Op: expr.Double, Name: "1e999"}
		case n.Op == expr.Operator && n.Name == "-" && len(n.Args) == 1 && n.Args[0].Op == expr.Double:
			return &expr.Node{Op: expr.Double, Name: "-" + n.Args[0].Name}
		}
		return emptySet(n)
	}), err
}

// withTexts replaces each object by its own text. One without any becomes what describe makes of its class.
func withTexts(n *expr.Node, describe func(class string) *expr.Node) *expr.Node {
	return n.Rewrite(func(n *expr.Node) *expr.Node {
		switch {
		case !isObject(n):
			return n
		case len(n.Args) > 2:
			return n.Args[2]
		}
		return describe(n.Args[0].Name)
	})
}

func aClass(class string) *expr.Node { return &expr.Node{Op: expr.Variable, Name: "a " + class} }

// String writes the value as a report shows it.
func (v Value) String() string {
	switch {
	case v.Kind == "null":
		return "null"
	case v.Kind == "string":
		return expr.Text(v.Text).String()
	case v.Kind == "object":
		class, _, _ := strings.Cut(v.Text, " ")
		return "an object of class " + class
	case v.isCollection() && strings.Contains(v.Text, "object("):
		if n, err := parseValue(v.Text); err == nil {
			return withTexts(n, aClass).String()
		}
	}
	return v.Text
}

// Fields writes a value of the adapter as the fields of a reply: one for each element of a list, and none for null.
func (v Value) Fields() string {
	if v.isCollection() && v.Kind != "dict" {
		if list, err := parseValue(v.Text); err == nil {
			return strings.Join(names(withTexts(list, aClass).Args), "\t")
		}
	}
	return v.Text
}

// Data returns a value that is no fault as a constant. An object in a collection counts as its own text.
func (v Value) Data() (*expr.Node, error) {
	switch v.Kind {
	case "":
		return expr.Guess(v.Text), nil
	case "string":
		return expr.Text(v.Text), nil
	case "null":
		return &expr.Node{Op: expr.Null}, nil
	}
	n, err := parseValue(v.Text)
	if n = withTexts(n, aClass); err != nil || !n.Constant() {
		return nil, fmt.Errorf("%s is not plain data; ask for one of its parts, or give its class a text of its own", v)
	}
	return n, nil
}

// Claim completes a claim that waits for the reference, so that only this value from it meets the claim.
func (v Value) Claim(blank expr.Claim) (expr.Claim, error) {
	c := expr.Claim{Subject: blank.Subject, Relation: "=="}
	switch named := len(blank.Operands) > 0 && v.Threw() && throws(blank.Operands, v) == nil; {
	case named:
		c.Relation, c.Operands = Throws, blank.Operands
	case v.Fault.Accident():
		return c, fmt.Errorf("the reference fails on %s: %s; fix it, or if that is meant, write throws %s",
			c.Subject, Describe(v.Fault), v.Fault.Classes[0])
	case v.Threw() && v.Kind == "":
		c.Relation = Throws
	case v.Threw():
		c.Relation, c.Operands = Throws, []*expr.Node{{Op: expr.Class, Name: v.Fault.Classes[0]}}
	case v.Fault != nil:
		return c, errors.New("on the reference, " + v.Fault.Message)
	case v.Kind == "object":
		class, _, _ := strings.Cut(v.Text, " ")
		c.Relation, c.Operands = "is", []*expr.Node{{Op: expr.Class, Name: class}}
	default:
		data, err := v.Data()
		if err != nil {
			return c, fmt.Errorf("the reference's result cannot be written down: %w", err)
		}
		if c.Operands = []*expr.Node{data}; takesReferenceValue(blank.Relation) {
			c.Relation = blank.Relation
		}
	}
	return c, nil
}
