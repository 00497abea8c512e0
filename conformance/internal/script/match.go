package script

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Mismatch says how a value fails a claim.
type Mismatch struct {
	Want, Got   string
	Differences []string
	// Expected and Actual are set if the claim is about a configuration.
	Expected, Actual *engine.Config
}

// A relation judges a value that is no fault.
type relation struct {
	minArgs, maxArgs int // operands; a maxArgs of -1 is no limit
	// operands is "constant", "configuration" or "word".
	operands string
	match    func(f *engine.Format, v Value, operands []*expr.Node) *Mismatch
}

func relationNamed(name string) (relation, bool) {
	r, ok := relations()[name]
	return r, ok
}

var relations = sync.OnceValue(func() map[string]relation {
	return map[string]relation{
		"==":       {1, 1, "constant", oneOf},
		"in":       {1, -1, "constant", oneOf},
		"!=":       {1, 1, "constant", differs},
		"is":       {1, -1, "word", fits},
		"distinct": {0, 0, "", distinct},
		"throws":   {0, -1, "word", nil},
		"ends":     {0, 0, "", nil},
		"returns":  {0, 0, "", nil},
		"shows":    {1, 1, "configuration", shows},
		"encodes":  {1, 1, "configuration", encodes},
		"pictures": {1, 1, "configuration", pictures},
		"lists":    {0, -1, "configuration", lists},
		"prints":   {1, 1, "constant", prints},
		"draws":    {1, 1, "constant", draws},
	}
})

func validateClaim(format *engine.Format, c expr.Claim) error {
	if c.Relation == "" {
		return nil
	}
	r, ok := relationNamed(c.Relation)
	if !ok {
		return fmt.Errorf("unknown relation %q; the relations are %s", c.Relation, strings.Join(slices.Sorted(maps.Keys(relations())), ", "))
	}
	if len(c.Operands) < r.minArgs || r.maxArgs >= 0 && len(c.Operands) > r.maxArgs {
		return fmt.Errorf("%s has the wrong number of values after it", c.Relation)
	}
	for _, operand := range c.Operands {
		if r.operands == "word" && len(operand.Args) > 0 || r.operands != "word" && !operand.Constant() {
			return fmt.Errorf("what follows %s must be known before the submission runs, and %s is not", c.Relation, operand)
		}
		if r.operands != "configuration" {
			continue
		}
		if _, _, err := format.Scan(operand.Name); err != nil {
			return fmt.Errorf("%s is no configuration: %w", operand, err)
		}
	}
	return nil
}

// Match returns nil if a value meets a claim. A claim without a relation only needs the statement to work.
func Match(format *engine.Format, c expr.Claim, v Value) *Mismatch {
	threw := v.Fault != nil && (v.Fault.Kind == fuzz.Exception || v.Fault.Kind == fuzz.Error && v.Kind == "")
	switch {
	case c.Relation == "ends" && (threw || v.Fault == nil || v.Fault.Kind == fuzz.Exit):
		return nil
	case c.Relation == "throws":
		return throws(c.Operands, v, threw)
	case v.Fault != nil:
		m := &Mismatch{Want: wanted(c)}
		if r, _ := relationNamed(c.Relation); r.operands == "configuration" && len(c.Operands) > 0 {
			m.Expected, _, _ = format.Scan(c.Operands[len(c.Operands)-1].Name)
		}
		return m
	}
	if r, _ := relationNamed(c.Relation); r.match != nil {
		if m := r.match(format, v, c.Operands); m != nil {
			if m.Want == "" {
				m.Want, m.Got = wanted(c), v.String()
			}
			return m
		}
	}
	return nil
}

func wanted(c expr.Claim) string {
	switch c.Relation {
	case "", "returns":
		return "it returns, with no exception"
	case "ends":
		return "a result or an exception"
	case "==", "in":
		return expr.Join(c.Operands, " or ")
	case "!=":
		return "anything but " + c.Operands[0].String()
	case "distinct":
		return "values that all differ"
	}
	separator := map[bool]string{true: " ", false: "\n"}[c.Relation == "is"]
	return strings.Join(names(c.Operands), separator)
}

func names(nodes []*expr.Node) (names []string) {
	for _, n := range nodes {
		names = append(names, n.Name)
	}
	return names
}

func throws(classes []*expr.Node, v Value, threw bool) *Mismatch {
	if threw && (len(classes) == 0 || slices.ContainsFunc(names(classes), func(name string) bool { return slices.Contains(v.Fault.Classes, name) })) {
		return nil
	}
	m := &Mismatch{Want: "an error"}
	if len(classes) > 0 {
		m.Want = "throws " + expr.Join(classes, " or ")
	}
	if v.Fault == nil {
		m.Got = map[bool]string{true: "ok", false: "no exception"}[v.Kind == ""]
	}
	return m
}

// equal compares a value with a constant. Fractions may differ by a millionth, in lists too.
func equal(v Value, want *expr.Node) bool {
	switch {
	case v.Kind == "" && want.Op == expr.List:
		return equalFields(strings.Split(v.Text, "\t"), want.Args)
	case v.Kind == "" && want.Op != expr.Double:
		return v.Text == want.Name
	case want.Op == expr.Double || v.Kind == "double":
		a, errA := strconv.ParseFloat(v.Text, 64)
		b, errB := strconv.ParseFloat(want.Name, 64)
		return errA == nil && errB == nil && v.Kind != "string" && math.Abs(a-b) <= 1e-6*max(1, math.Abs(b))
	case v.Kind == NativeBool:
		return want.Op == expr.Bool && v.Text == want.Name || want.Op == expr.Int && v.Text == map[string]string{"0": "false", "1": "true"}[want.Name]
	case want.Op == expr.Char:
		return v.Kind == "string" && v.Text == want.Name
	case v.Kind != kindOf(want):
		return false
	case v.String() == want.String():
		return true
	case want.IsCollection():
		got, err := parseValue(v.Text)
		return err == nil && equalParts(got, want)
	}
	return false
}

// kindOf returns the adapter's word for a constant.
func kindOf(n *expr.Node) string {
	if n.Op == expr.SetOf {
		return "set"
	}
	return string(n.Op)
}

func equalParts(got, want *expr.Node) bool {
	if want.IsCollection() {
		return expr.SameParts(got, want, equalParts)
	}
	return equal(Value{Kind: string(got.Op), Reply: fuzz.Reply{Text: got.Name}}, want)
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

func oneOf(_ *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	if slices.ContainsFunc(operands, func(want *expr.Node) bool { return equal(v, want) }) {
		return nil
	}
	return &Mismatch{}
}

func differs(_ *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	if equal(v, operands[0]) {
		return &Mismatch{}
	}
	return nil
}

// fits checks the words for an object, a class or an attribute: its classes, its modifiers, its type.
// The words after "not" must not fit.
func fits(_ *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	words := strings.Fields(v.Text)
	if v.Kind != "object" && v.Kind != "class" && v.Kind != "field" {
		words = []string{v.Kind}
	}
	negated := false
	for _, name := range names(operands) {
		if name == "not" {
			negated = true
		} else if slices.Contains(words, name) == negated {
			m := &Mismatch{Want: strings.Join(names(operands), " "), Got: v.String()}
			if v.Kind == "class" && len(words) > 2 {
				m.Got = words[0] + " class " + strings.Join(words[1:], " < ")
			}
			return m
		}
	}
	return nil
}

func distinct(_ *engine.Format, v Value, _ []*expr.Node) *Mismatch {
	list, err := parseValue(v.Text)
	if err != nil || v.Kind != "list" && v.Kind != "tuple" && v.Kind != "set" {
		return &Mismatch{}
	}
	seen := map[string]bool{}
	for _, element := range list.Args {
		if seen[element.String()] {
			return &Mismatch{}
		}
		seen[element.String()] = true
	}
	return nil
}
