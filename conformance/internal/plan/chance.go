package plan

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
)

// guesses is the number of constant answers that are tried on a check's scripts that have several right ones.
const guesses = 3

// Expected returns a text that two scripts share if one constant answer would pass both, or fail both.
func (c *Script) Expected() string {
	if c.guess != nil {
		return "== " + c.guess.String()
	}
	var claims []string
	for _, s := range c.Statements {
		operands, relation := s.Operands, s.Relation
		if relation == script.Satisfies && len(operands) > 1 {
			operands, relation = operands[1:], "=="
		}
		if s.Role == suite.Want {
			claims = append(claims, relation+" "+expr.Join(operands, " "))
		}
	}
	// Code that does nothing gives the same for any number of steps, in any order.
	// A students' copy has its sequences written out as plain scripts, so all are treated alike.
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(claims))), "\n")
}

// findBestGuess notes the constant answer that passes the most scripts in each that it passes,
// for those that have several right answers.
func findBestGuess(cases []Case) error {
	var open []*Script
	votes, answers := map[string]int{}, map[string]*expr.Node{}
	for _, c := range cases {
		s := c.(*Script)
		_, right := s.Answers()
		if s.guess = nil; len(right) > 0 {
			open = append(open, s)
		}
		for _, answer := range right {
			votes[answer.String()]++
			answers[answer.String()] = answer
		}
	}
	ranked := slices.SortedFunc(maps.Keys(votes), func(a, b string) int { return cmp.Or(votes[b]-votes[a], cmp.Compare(a, b)) })
	var best *expr.Node
	var most []*Script
	for _, text := range ranked[:min(len(ranked), guesses)] {
		var passed []*Script
		for _, s := range open {
			want, _ := s.Answers()
			if ok, err := s.Accepts(want, answers[text]); err != nil {
				return err
			} else if ok {
				passed = append(passed, s)
			}
		}
		if len(passed) > len(most) {
			best, most = answers[text], passed
		}
	}
	for _, s := range most {
		s.guess = best
	}
	return nil
}
