package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// The relations that other packages tell apart.
const (
	Throws = "throws"
	// OrThrows wants what the reference gives, even if that is an exception.
	OrThrows  = "or throws"
	Unordered = "unordered"
	// Satisfies is followed by a condition, and perhaps by a value that meets it.
	Satisfies = "satisfies"
)

// A Mismatch says how a value fails a claim.
type Mismatch struct {
	Want, Got   string
	Differences []string
	// Expected and Actual are set if the claim is about a configuration.
	Expected, Actual *engine.Config
	// Cause says how a checker failed on the value. It is for the instructor alone.
	Cause string
}

// A relation judges a value that is no fault.
type relation struct {
	minArgs, maxArgs int // operands; a maxArgs of -1 is no limit
	// operands is "constant", "configuration" or "word".
	operands string
	match    func(f *engine.Format, v Value, operands []*expr.Node) *Mismatch
}

var relations = sync.OnceValue(func() map[string]relation {
	return map[string]relation{
		"==":       {1, 1, "constant", equals},
		Unordered:  {1, 1, "constant", unordered},
		Satisfies:  {1, 2, "", nil},
		OrThrows:   {0, -1, "word", nil},
		"in":       {1, -1, "constant", oneOf},
		"!=":       {1, 1, "constant", differs},
		"is":       {1, -1, "word", fits},
		"distinct": {0, 0, "", distinct},
		Throws:     {0, -1, "word", nil},
		"ends":     {0, 0, "", nil},
		"returns":  {0, 0, "", nil},
		"shows":    {1, 1, "configuration", shows},
		"encodes":  {1, 1, "configuration", encodes},
		"pictures": {1, 1, "configuration", pictures},
		"lists":    {0, -1, "configuration", lists},
		"prints":   {1, 1, "constant", prints},
		"draws":    {1, 1, "constant", drawsText},
	}
})

// takesReferenceValue reports whether a relation may stand without its value, which the reference then gives.
func takesReferenceValue(relation string) bool {
	return slices.Contains([]string{"==", Unordered, "shows", "encodes", "draws", "prints"}, relation)
}

// IsBlank reports whether a statement waits for the reference to say what is wanted.
func IsBlank(s suite.Statement) bool {
	return s.Role == suite.Want && (s.Relation == "" || s.Relation == OrThrows || takesReferenceValue(s.Relation) && len(s.Operands) == 0)
}

func (in *instance) validateClaim(s suite.Statement) error {
	r, known := relations()[s.Relation]
	switch {
	case s.Relation == "" || IsBlank(s) && len(s.Operands) == 0:
		return nil
	case !known || s.Relation == OrThrows && s.Role != suite.Want:
		return fmt.Errorf("unknown relation %q; the relations are %s", s.Relation, strings.Join(slices.Sorted(maps.Keys(relations())), ", "))
	case len(s.Operands) < r.minArgs || r.maxArgs >= 0 && len(s.Operands) > r.maxArgs:
		return fmt.Errorf("%s has the wrong number of values after it", s.Relation)
	case s.Relation == Satisfies:
		return validateCondition(s.Operands[0])
	case s.Relation == "in" && len(alternatives(s.Operands)) == 0:
		return Skipf("no value follows in")
	case comparesEarlierBoard(s.Claim) && !in.Protocol:
		return nil
	}
	objects := comparesObjects(s.Claim) && !in.Protocol && in.Library.native == nil
	for _, operand := range s.Operands {
		if r.operands == "word" && len(operand.Args) > 0 || r.operands != "word" && !operand.Constant() && (!objects || !isData(operand)) {
			return fmt.Errorf("what follows %s must be known before the submission runs, and %s is not; "+
				"leave it out, and the reference supplies the value", s.Relation, operand)
		}
		if r.operands != "configuration" {
			continue
		}
		a := in.arguments([]*expr.Node{operand})
		a.config()
		if a.err != nil {
			return a.err
		}
	}
	return nil
}

// Match returns nil if a value meets a claim that needs no helper. A claim without a relation only needs the statement to work.
func Match(format *engine.Format, c expr.Claim, v Value) *Mismatch {
	r := relations()[c.Relation]
	switch {
	case c.Relation == "ends" && (v.Threw() || v.Fault == nil || v.Fault.Kind == fuzz.Exit):
		return nil
	case c.Relation == Throws:
		return throws(c.Operands, v)
	case v.Fault != nil:
		m := &Mismatch{Want: wanted(c)}
		if r.operands == "configuration" && len(c.Operands) > 0 {
			m.Expected, _, _ = format.Scan(c.Operands[len(c.Operands)-1].Name)
		}
		return m
	case comparesEarlierBoard(c):
		return matchEarlierBoard(format, c, v)
	case comparesObjects(c):
		return matchObjects(c, v)
	case r.match == nil:
		return nil
	}
	m := r.match(format, v, c.Operands)
	if m != nil && m.Want == "" {
		m.Want, m.Got = wanted(c), v.String()
	}
	return m
}

func wanted(c expr.Claim) string {
	switch c.Relation {
	case "", "returns":
		return "it returns, with no exception"
	case "ends":
		return "a result or an exception"
	case "==":
		return c.Operands[0].String()
	case "in":
		return expr.Join(alternatives(c.Operands), " or ")
	case "!=":
		return "anything but " + c.Operands[0].String()
	case "distinct":
		return "values that all differ"
	case Unordered:
		return c.Operands[0].String() + ", in any order"
	case Satisfies:
		if len(c.Operands) > 1 {
			return "any right answer, such as " + c.Operands[1].String()
		}
		return "any right answer"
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

func throws(classes []*expr.Node, v Value) *Mismatch {
	if v.Threw() && (len(classes) == 0 || slices.ContainsFunc(names(classes), func(name string) bool { return slices.Contains(v.Fault.Classes, name) })) {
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

// classesOf has the words, beside its kind, that fit a value of which an adapter gives only the content.
var classesOf = map[string]string{
	"list": "List ArrayList LinkedList Collection Iterable Iterator Stream",
	"set":  "Set HashSet LinkedHashSet TreeSet Collection Iterable",
	"dict": "Map HashMap LinkedHashMap TreeMap",
}

// fits checks the words for an object, a class or an attribute: its classes, its modifiers, its type.
// The words after "not" must not fit.
func fits(_ *engine.Format, v Value, operands []*expr.Node) *Mismatch {
	words := strings.Fields(v.Text)
	if v.Kind != "object" && v.Kind != "class" && v.Kind != "field" {
		words = append(strings.Fields(classesOf[v.Kind]), v.Kind)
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
