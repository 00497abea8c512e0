package script

import (
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/fuzz"
)

// A Value is what a statement gave.
type Value struct {
	// Kind is the adapter's word for it, or empty for a reply of the protocol, which has no types.
	Kind string
	fuzz.Reply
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

// String writes the value as a report shows it.
func (v Value) String() string {
	switch v.Kind {
	case "null":
		return "null"
	case "string":
		return expr.Text(v.Text).String()
	case "object":
		class, _, _ := strings.Cut(v.Text, " ")
		return "an object of class " + class
	}
	return v.Text
}

// Fields writes a value of the adapter as the fields of a reply: one for each element of a list, and none for null.
func (v Value) Fields() string {
	if v.Kind == "list" || v.Kind == "tuple" {
		if list, err := expr.Parse(v.Text); err == nil {
			return strings.Join(names(list.Args), "\t")
		}
	}
	return v.Text
}

// Claim returns the claim that only this value meets, for a value that came from the reference.
func (v Value) Claim(subject *expr.Node) (expr.Claim, error) {
	c := expr.Claim{Subject: subject, Relation: "=="}
	var operand *expr.Node
	var err error
	switch {
	case v.Fault.Accident():
		return c, fmt.Errorf("the reference fails on %s: %s; fix it, or if that is meant, write throws %s", subject,
			strings.Join(append([]string{v.Fault.Message}, v.Fault.Where[:min(len(v.Fault.Where), 1)]...), " at "), v.Fault.Classes[0])
	case v.Fault != nil && (v.Fault.Kind == fuzz.Error || v.Fault.Kind == fuzz.Exception) && v.Kind == "":
		c.Relation = "throws"
		return c, nil
	case v.Fault != nil && v.Fault.Kind == fuzz.Exception:
		c.Relation, operand = "throws", &expr.Node{Op: expr.Class, Name: v.Fault.Classes[0]}
	case v.Fault != nil:
		return c, fmt.Errorf("on the reference, %s", v.Fault.Message)
	case v.Kind == "":
		operand = expr.Guess(v.Text)
	case v.Kind == "string":
		operand = expr.Text(v.Text)
	case v.Kind == "object":
		class, _, _ := strings.Cut(v.Text, " ")
		c.Relation, operand = "is", &expr.Node{Op: expr.Class, Name: class}
	default:
		operand, err = parseValue(v.String())
		if err != nil || !operand.Constant() {
			return c, fmt.Errorf("the reference gives %s, which cannot be written down; ask for one of its parts", v)
		}
	}
	c.Operands = []*expr.Node{operand}
	return c, nil
}
