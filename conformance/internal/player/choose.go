package player

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/fuzz"
)

// maxCandidates bounds the classes of one submission that are tried for its player.
const maxCandidates = 8

// classPlayers is a target whose players are classes.
type classPlayers interface {
	target.Players
	// IsExample reports whether a candidate was handed out.
	IsExample(class string) bool
	// NoCandidate says why there is no candidate.
	NoCandidate() string
}

// choosePlayer returns the submission as a player. Of several classes it
// takes the one that does best, but none that was handed out if there is another.
func (j *Judge) choosePlayer() (*Contestant, error) {
	a := j.planner.Assignment
	as := func(class string) *Contestant {
		return &Contestant{Class: class, submission: j.submission, arena: a.Arena()}
	}
	players, hasClasses := j.submission.Target.(classPlayers)
	if !hasClasses {
		return as(""), nil
	}
	candidates := slices.DeleteFunc(slices.Clone(players.Candidates()), players.IsExample)
	if len(candidates) == 0 {
		candidates = players.Candidates()
	}
	if len(candidates) == 0 {
		nobody := as("")
		nobody.permanent = &fuzz.Fault{Kind: fuzz.Missing, Message: players.NoCandidate()}
		return nobody, nil
	}
	candidates = candidates[:min(len(candidates), maxCandidates)]
	best, least := candidates[0], -1
	for i := 0; i < len(candidates) && len(candidates) > 1 && least != 0; i++ {
		lost, err := j.lostWeight(as(candidates[i]))
		if err != nil {
			return nil, err
		}
		if least < 0 || lost < least {
			best, least = candidates[i], lost
		}
	}
	if others := slices.DeleteFunc(slices.Clone(players.Candidates()), func(class string) bool { return class == best }); len(others) > 0 {
		j.submission.Warnings = append(j.submission.Warnings, fmt.Sprintf("%s was taken for the player, not %s", best, strings.Join(others, " or ")))
	}
	return as(best), nil
}

func simpleName(class string) string { return class[strings.LastIndexByte(class, '.')+1:] }

// lostWeight returns the weight of the methods that a player loses marks on.
func (j *Judge) lostWeight(p *Contestant) (lost int, err error) {
	failed := map[string]bool{}
	for c := range suite.Cases(j.planner.Suites) {
		if method := c.Suite.Methods[0]; c.Match != nil && j.planner.Fits(c.Match) && !failed[method] {
			held, f, err := j.tryMatch(p, c, false)
			if err != nil {
				return 0, err
			}
			failed[method] = f != nil || held == 0
			if failed[method] {
				lost += j.planner.Assignment.Scheme.Methods[method].Weight
			}
		}
	}
	return lost, nil
}
