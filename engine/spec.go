package engine

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// A Spec describes a game to the code that knows no game by name.
type Spec struct {
	Name   string
	Title  string
	Format *Format
	// Rules go from the general to the specific: a wrong step is charged to the
	// last one that it touched. There are at most 64, and as many open points.
	Rules      []Rule
	Choices    []Choice
	OpenPoints []OpenPoint
	Queries    []Query
	// Inputs lists the inputs of a step, for a game that has a few and is not [Steered].
	Inputs []string
	// Laws holds the rules that every reading agrees on, which are scored past open points too.
	Laws Set
	// Invariants check the laws that the game's own [Monitor] does not.
	Invariants []Invariant
}

// A Rule is a behaviour that the assignment fixes.
type Rule struct {
	Name string
	Text string // one plain sentence
}

// A Choice is a matter on which the assignment allows several readings.
type Choice struct {
	Name   string
	Values []string // the first is the default
	Text   string
}

// An OpenPoint is a rare situation on which the assignment is silent.
type OpenPoint struct {
	Name      string
	Situation string
	Reference string // what the reference does
	MayThrow  bool   // an exception is a fair answer
}

// A Query is a request of the protocol other than load, move and show.
type Query struct {
	Name      string
	Params    []string
	NeedsGame bool // it is an error before a game is loaded
	Changes   bool // its answer has a configuration, which replaces the game
	// Answer gets as many arguments as there are Params, and must not change c,
	// which is nil if no game is loaded. Answer is nil for a method that has no
	// request of its own, only a Draw.
	Answer func(c *Config, args []string, o Options) (Answer, error)
	// Judge, if several answers are right, judges one that differs from Answer's.
	Judge func(c *Config, args []string, got Answer, o Options) *Breach
	// Draw makes a random request for a generated case. The case loads c first
	// if NeedsGame is set; Draw may change c, and must leave it legal.
	Draw func(c *Config, r Rand) Request
}

// An Answer is the result of a request.
type Answer struct {
	Text    string  // the reply's fields, separated by tabs
	Config  *Config // the new game, from a query that changes it
	Outcome Outcome
}

// Query returns the query of that name, or nil.
func (s *Spec) Query(name string) *Query {
	for i := range s.Queries {
		if s.Queries[i].Name == name {
			return &s.Queries[i]
		}
	}
	return nil
}

// Touched returns the names of an outcome's rules and open points.
func (s *Spec) Touched(o Outcome) (rules, open []string) {
	for i := range o.Rules.All() {
		rules = append(rules, s.Rules[i].Name)
	}
	for i := range o.Open.All() {
		open = append(open, s.OpenPoints[i].Name)
	}
	return rules, open
}

// Outcome reads a reply to touched: names of rules and open points, separated by tabs, spaces or commas.
func (s *Spec) Outcome(touched string) (o Outcome, err error) {
	for name := range strings.FieldsFuncSeq(touched, func(c rune) bool { return strings.ContainsRune("\t ,;[]\"", c) }) {
		if i := slices.IndexFunc(s.Rules, func(r Rule) bool { return r.Name == name }); i >= 0 {
			o.Rules.Add(i)
		} else if i := slices.IndexFunc(s.OpenPoints, func(p OpenPoint) bool { return p.Name == name }); i >= 0 {
			o.Open.Add(i)
		} else {
			return o, fmt.Errorf("touched gives %q, which is neither one of the rules nor an open point", name)
		}
	}
	return o, nil
}

// A Reading gives a value to choices, by name. The others have their default.
type Reading map[string]string

// Index returns the position of the reading's value among those of c.
func (r Reading) Index(c Choice) int {
	return max(0, slices.Index(c.Values, r[c.Name]))
}

// CheckChoice returns an error that lists the valid names or values, unless
// the game has this choice with this value.
func (s *Spec) CheckChoice(name, value string) error {
	var names []string
	for _, c := range s.Choices {
		if c.Name != name {
			names = append(names, c.Name)
		} else if slices.Contains(c.Values, value) {
			return nil
		} else {
			return fmt.Errorf("choice %s has no value %q; its values are %s", name, value, strings.Join(c.Values, ", "))
		}
	}
	if names == nil {
		return fmt.Errorf("unknown choice %q; %s has no choices", name, s.Name)
	}
	return fmt.Errorf("unknown choice %q; the choices are %s", name, strings.Join(names, ", "))
}

// A Set holds numbers from 0 to 63.
type Set uint64

// Add puts i in the set.
func (s *Set) Add(i int) { *s |= 1 << i }

// Has reports whether i is in the set.
func (s Set) Has(i int) bool { return s>>i&1 != 0 }

// All yields the members in rising order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(bits.TrailingZeros64(uint64(rest))) {
				return
			}
		}
	}
}
