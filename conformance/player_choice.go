package conformance

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/fuzz"
)

// mostCandidates bounds the classes of one submission that are tried for its player.
const mostCandidates = 8

// choosePlayer returns the submission as a player. Of several Java classes it
// takes the one that does best, but none that was handed out if there is another.
func (x *exam) choosePlayer() (*Contestant, error) {
	as := func(class string) *Contestant { return &Contestant{Class: class, exam: x, arena: x.assignment.Arena()} }
	java, m := x.subject.java, x.assignment.manifest
	if java == nil {
		return as(""), nil
	}
	lines, err := prelude(x.assignment.library, java, nil, nil)
	if err != nil {
		return nil, m.Fault("ways", "%v", err)
	}
	x.subject.driver.Prelude = lines
	candidates := slices.DeleteFunc(slices.Clone(java.Implementers), func(class string) bool {
		return slices.Contains(m.Java.Examples, simpleName(class))
	})
	if len(candidates) == 0 {
		candidates = java.Implementers
	}
	if len(candidates) == 0 {
		nobody := as("")
		nobody.hopeless = &fuzz.Fault{Kind: fuzz.Missing, Message: "no class implements " + m.Java.Implements + "; check its package line"}
		return nobody, nil
	}
	candidates = candidates[:min(len(candidates), mostCandidates)]
	best, least := candidates[0], -1
	for i := 0; i < len(candidates) && len(candidates) > 1 && least != 0; i++ {
		lost, err := x.audition(as(candidates[i]))
		if err != nil {
			return nil, err
		}
		if least < 0 || lost < least {
			best, least = candidates[i], lost
		}
	}
	if others := slices.DeleteFunc(slices.Clone(java.Implementers), func(class string) bool { return class == best }); len(others) > 0 {
		x.subject.warnings = append(x.subject.warnings, fmt.Sprintf("%s was taken for the player, not %s", best, strings.Join(others, " or ")))
	}
	return as(best), nil
}

func simpleName(class string) string { return class[strings.LastIndexByte(class, '.')+1:] }

// audition returns the weight of the methods that a player loses marks on.
func (x *exam) audition(p *Contestant) (lost int, err error) {
	failed := map[string]bool{}
	for c := range suite.Cases(x.suites) {
		if method := c.Suite.Methods[0]; c.Match != nil && x.fits(c.Match) && !failed[method] {
			held, f, err := x.tryMatch(p, c, false)
			if err != nil {
				return 0, err
			}
			if failed[method] = f != nil || held == 0; failed[method] {
				lost += x.assignment.Scheme.Methods[method].Weight
			}
		}
	}
	return lost, nil
}
