package hunt

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
	"github.com/trenta/trenta/engine/internal/ruling"
)

// A plan holds every right move of one ghost in one tick.
type plan struct {
	from, target engine.Point
	steps        []engine.Point
	rule         int
}

// Judge accepts any first step of a shortest path from each ghost, with what follows from those steps.
// It plays the tick with the steps that come closest to the result, and compares.
func (g game) Judge(before *engine.Config, input string, after *engine.Config, _ engine.Options) *engine.Breach {
	f := g.spec.Format
	s := newState(before)
	if checkInput(input) != nil || !s.playerTurn(input) {
		return ruling.Same(f, s.config, after, ruling.Last(s.rules))
	}
	if b := ruling.Shaped(f, after, clockRuns); b != nil {
		return b
	}
	got := after.Values[ghostsField].Points
	wasHit := after.Values[livesField].N < before.Values[livesField].N
	var plans [ghostCount]plan
	var next [ghostCount]engine.Point
	for ghost := range plans {
		plans[ghost] = s.plan(ghost)
		next[ghost] = s.closest(plans[ghost].steps, got, wasHit, ghost)
	}
	ownRules := s.rules
	player := s.config.Values[playerField].Points[0]
	s.finish(next)
	switch want := s.config; {
	case want.Equal(after):
		return nil
	case !wasHit && len(got) == ghostCount && slices.Equal(after.Values[playerField].Points, []engine.Point{player}) &&
		after.Values[frightField].N == want.Values[frightField].N:
		for ghost, p := range plans {
			if !slices.Contains(p.steps, got[ghost]) {
				return p.breach(ghost, got[ghost])
			}
		}
	}
	return ruling.Same(f, s.config, after, s.blame(after, ownRules))
}

// blame picks the rule for a wrong tick in which no ghost is seen to take a wrong step.
func (s *state) blame(after *engine.Config, playerRules engine.Set) int {
	rest := after.Clone()
	rest.Values[aliveField] = s.config.Values[aliveField]
	if s.rules.Has(clockRuns) && rest.Equal(s.config) {
		return clockRuns
	}
	sameLives := after.Values[livesField].N == s.config.Values[livesField].N
	if s.rules.Has(clockRuns) && sameLives && !slices.Equal(after.Values[playerField].Points, s.config.Values[playerField].Points) {
		return ruling.Last(playerRules & (1<<frightFades - 1)) // those of steering and walking
	}
	return ruling.Last(s.rules)
}

func (s *state) plan(ghost int) plan {
	c := s.config
	step, touched := s.ghostStep(ghost)
	p := plan{from: c.Values[ghostsField].Points[ghost], steps: []engine.Point{step}, rule: ruling.Last(touched)}
	p.target, _ = s.layout.target(c, ghost)
	if !touched.Has(ghostSteps) {
		return p
	}
	lengths := flood(c, p.target, notWall)
	p.steps = nil
	for i := range len(directions) {
		if q := place.Toward(p.from, directions[i], 1); at(c, q) != wall && lengths[index(c, q)] < lengths[index(c, p.from)] {
			p.steps = append(p.steps, q)
		}
	}
	return p
}

// closest picks the step that a ghost was seen to take. A hit hides the steps,
// so then it picks one onto the player; and otherwise one that spares him.
func (s *state) closest(steps, seen []engine.Point, wasHit bool, ghost int) engine.Point {
	if !wasHit && ghost < len(seen) && slices.Contains(steps, seen[ghost]) {
		return seen[ghost]
	}
	return steps[max(0, slices.IndexFunc(steps, func(p engine.Point) bool { return s.onPlayer(p) == wasHit }))]
}

func (p plan) breach(ghost int, got engine.Point) *engine.Breach {
	rule, why := p.rule, "on a shortest path to the target "+place.Text(p.target)
	switch p.rule {
	case ghostWaits:
		why = "since it is too early for this ghost to move"
	case ghostStranded:
		why = "since no path leads to the target " + place.Text(p.target)
	case ghostIdles:
		why = "since a ghost on its target idles"
	default:
		if squaredDistance(p.from, got) != 1 {
			rule = ghostSteps
		}
	}
	return ruling.Breach(rule, "%s is at %s, expected %s, %s", ghostName(ghost), place.Text(got), join(p.steps, " or "), why)
}

func join(points []engine.Point, separator string) string {
	texts := make([]string, len(points))
	for i, p := range points {
		texts[i] = place.Text(p)
	}
	return strings.Join(texts, separator)
}

// judgePath accepts any shortest path.
func judgePath(c *engine.Config, args []string, got engine.Answer, _ engine.Options) *engine.Breach {
	from, to, err := place.Pair(args[0], args[1])
	if err != nil {
		return ruling.Breach(pathShortest, "expected an error: %v", err)
	}
	best := new(finder).path(c, from, to)
	rule := pathRule(c, best)
	switch {
	case best == nil && got.Text == "":
		return nil
	case best == nil:
		return ruling.Breach(rule, "there is no way from %s to %s, so the path must be empty", args[0], args[1])
	case got.Text == "":
		return ruling.Breach(rule, "the path is empty, but there is a way from %s to %s", args[0], args[1])
	}
	var last engine.Point
	length := 0
	for text := range strings.SplitSeq(got.Text, ";") {
		p, err := place.Point(text)
		switch {
		case err != nil:
			return ruling.Breach(rule, "point %d of the path: %v", length+1, err)
		case length == 0 && p != from:
			return ruling.Breach(rule, "the path starts at %s, expected %s", text, args[0])
		case at(c, p) == wall:
			return ruling.Breach(rule, "the path goes through %s, which is a wall or off the board", text)
		case length > 0 && squaredDistance(last, p) != 1:
			return ruling.Breach(rule, "the path goes from %s to %s, which are not neighbours", place.Text(last), text)
		}
		last = p
		length++
	}
	if last != to {
		return ruling.Breach(rule, "the path ends at %s, expected %s", place.Text(last), args[1])
	}
	if length > len(best) {
		return ruling.Breach(rule, "the path has %d cells, but a shortest one has %d", length, len(best))
	}
	return nil
}
