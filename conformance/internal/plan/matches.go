package plan

import (
	"fmt"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/suite"
)

// validateMatches refuses matches that the assignment, or the way of running submissions, cannot play.
func (p *Planner) validateMatches() error {
	a := p.Assignment
	if a.Arena() != nil && p.Options.Exec != "" {
		return fmt.Errorf("--exec cannot run a player of %s, since each request depends on the last reply: use --stdio, and flush after each line", a.Name)
	}
	for c := range suite.Cases(p.Suites) {
		switch m := c.Match; {
		case m == nil:
		case a.Arena() == nil:
			return c.Suite.Fault(c.Line, "this case needs players: a game that has them, and the way %s under [%s.ways]",
				assignment.PlayRequest, a.Manifest.Kind().Table)
		case m.Way != "" && a.Library.Families[m.Way] == nil:
			return c.Suite.Fault(c.Line, "there is no way %s under [%s.ways]", m.Way, a.Manifest.Kind().Table)
		}
	}
	return nil
}

// Fits reports whether a match is for this kind of submission.
func (p *Planner) Fits(m *suite.Match) bool {
	return m.Mazes > 0 || m.Opens == (p.SpeaksProtocol())
}
