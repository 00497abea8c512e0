package script

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// equal compares a value with a constant. Fractions may differ by a millionth, in lists too.
func equal(v Value, want *expr.Node) bool {
	switch {
	case v.Kind == "" && (want.Op == expr.List || want.Op == expr.Tuple):
		return equalFields(strings.Split(v.Text, "\t"), want.Args)
	case v.Kind == "" && want.Op != expr.Double:
		return v.Text == want.Name
	case want.Op == expr.Double || v.Kind == "double":
		a, errA := strconv.ParseFloat(v.Text, 64)
		b, errB := want.Float()
		near := a == b || errA == nil && !math.IsInf(b, 0) && math.Abs(a-b) <= 1e-6*max(1, math.Abs(b))
		return (errA == nil || math.IsInf(a, 0)) && errB == nil && v.Kind != "string" && near
	case v.Kind == NativeBool:
		return want.Op == expr.Bool && v.Text == want.Name || want.Op == expr.Int && v.Text == map[string]string{"0": "false", "1": "true"}[want.Name]
	case v.isCollection() && v.Kind == kindOf(want) && v.Text == want.String():
		return true
	case v.isCollection():
		got, err := parseValue(v.Text)
		return err == nil && v.equalParts(got, want)
	}
	return v.Kind == kindOf(want) && (want.Op == expr.Null || v.Text == want.Name)
}

// equalParts compares a part of the value with a constant, or with another of its parts.
func (v Value) equalParts(got, want *expr.Node) bool {
	switch {
	case isObject(got) && isObject(want):
		return got.Args[1].Name == want.Args[1].Name
	case isObject(got):
		return len(got.Args) > 2 && want.Op == expr.String && got.Args[2].Name == want.Name
	case v.setsAreLists && got.Op == expr.SetOf && want.Op == expr.List:
		return slices.EqualFunc(got.Args, want.Args, v.equalParts)
	case v.setsAreLists && got.Op == expr.List && want.Op == expr.SetOf:
		return v.equalInAnyOrder(got.Args, want.Args)
	case got.IsCollection() || want.IsCollection():
		return expr.SameParts(got, want, v.equalParts)
	}
	return equal(valueOf(got), want)
}

func (v Value) equalInAnyOrder(got, want []*expr.Node) bool {
	rest := slices.Clone(want)
	for _, element := range got {
		i := slices.IndexFunc(rest, func(other *expr.Node) bool { return v.equalParts(element, other) })
		if i < 0 {
			return false
		}
		rest = slices.Delete(rest, i, i+1)
	}
	return len(rest) == 0
}

// equalFields compares the fields of a reply with a list. Empty fields at the end of either do not count.
func equalFields(fields []string, want []*expr.Node) bool {
	for len(fields) < len(want) {
		fields = append(fields, "")
	}
	for i, element := range want {
		if !equal(Value{Reply: fuzz.Reply{Text: fields[i]}}, element) {
			return false
		}
	}
	return strings.Join(fields[len(want):], "") == ""
}

// elements returns those of a list, a tuple or a set, or the fields of a reply.
func (v Value) elements() (elements []*expr.Node, ok bool) {
	if v.Kind == "" {
		for _, field := range strings.FieldsFunc(v.Text, func(r rune) bool { return r == '\t' }) {
			elements = append(elements, expr.Guess(field))
		}
		return elements, true
	}
	list, err := parseValue(v.Text)
	return list.Args, err == nil && v.isCollection() && v.Kind != "dict"
}

func unless(holds bool) *Mismatch {
	if holds {
		return nil
	}
	return &Mismatch{}
}

func equals(_ *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	return unless(equal(v, operands[0]))
}

func differs(_ *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	return unless(!equal(v, operands[0]))
}

// alternatives returns the values after in, where a single list or set stands for its elements.
func alternatives(operands []*expr.Node) []*expr.Node {
	if len(operands) == 1 && (operands[0].Op == expr.List || operands[0].Op == expr.SetOf) {
		return operands[0].Args
	}
	return operands
}

func oneOf(_ *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	return unless(slices.ContainsFunc(alternatives(operands), func(want *expr.Node) bool { return equal(v, want) }))
}

func unordered(_ *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	if !operands[0].IsCollection() {
		return equals(nil, v, operands) // such as the null that stands for no answer
	}
	got, ok := v.elements()
	return unless(ok && v.equalInAnyOrder(got, operands[0].Args))
}

func distinct(_ *engine.Format, v Value, _ []*expr.Node) *Mismatch {
	elements, ok := v.elements()
	seen := map[string]bool{}
	for _, element := range elements {
		seen[element.Rewrite(func(n *expr.Node) *expr.Node {
			if isObject(n) {
				return expr.Apply(n.Name, n.Args[1])
			}
			return n
		}).String()] = true
	}
	return unless(ok && len(seen) == len(elements))
}

// comparesObjects reports whether a claim's values are objects, which only the submission's process can compare.
func comparesObjects(c expr.Claim) bool {
	compares := slices.Contains([]string{"==", "!=", "in", Unordered}, c.Relation)
	return compares && slices.ContainsFunc(c.Operands, func(n *expr.Node) bool { return !n.Constant() })
}

// Sent returns the code that goes to a submission for a claim. What only it has to compare with goes with it, in one list.
func Sent(c expr.Claim) *expr.Node {
	if comparesObjects(c) || comparesEarlierBoard(c) {
		return &expr.Node{Op: expr.List, Args: append([]*expr.Node{c.Subject}, c.Operands...)}
	}
	return c.Subject
}

// matchObjects judges the value of such a list.
func matchObjects(c expr.Claim, v Value) *Mismatch {
	parts, _ := v.elements()
	if len(parts) != 1+len(c.Operands) {
		return &Mismatch{Want: wanted(c), Got: v.String()}
	}
	got, others := parts[0], parts[1:]
	if c.Relation == "in" {
		others = alternatives(others)
	}
	same := slices.ContainsFunc(others, func(other *expr.Node) bool {
		if c.Relation == Unordered {
			return got.IsCollection() && v.equalInAnyOrder(got.Args, other.Args)
		}
		return v.equalParts(got, other)
	})
	if same != (c.Relation == "!=") {
		return nil
	}
	return &Mismatch{Want: wanted(c), Got: withTexts(got, aClass).String()}
}
