package attempt

import (
	"cmp"
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
)

// maxSelections bounds the combinations of ways that one case is tried with.
const maxSelections = 30

// A Ranking is what a probe found out about a submission's ways.
type Ranking struct {
	// Working has each family's ways, the best first, and Dead says why one of a family was struck off.
	Working map[string][]int
	Dead    map[string]string
}

// A View is the ways through which one method's cases reach a submission.
type View struct {
	Target target.Target
	// Protocol says that the target is no library, so that it has one way for each request.
	Protocol bool
	Method   string
	// Options lists, for each family, the ways that may be taken, the best first.
	Options map[string][]int
	// Own holds the families whose options all call the method under test.
	Own map[string]bool
	// Dead says, for a family that has no way left, why.
	Dead map[string]string

	assignment *assignment.Assignment
}

// NewView returns the ways for a method's scripts or games. Scripts are set up and
// checked without calling the method under test, if they can be; games go through it.
func NewView(a *assignment.Assignment, t target.Target, ranking Ranking, method string, games bool) *View {
	v := &View{Target: t, Protocol: !target.IsLibrary(t), Method: method, assignment: a,
		Options: map[string][]int{}, Own: map[string]bool{}, Dead: map[string]string{}}
	for name, reason := range ranking.Dead {
		if len(ranking.Working[name]) == 0 {
			v.Dead[name] = reason
		}
	}
	if v.Protocol {
		v.Own[method] = true
		return v
	}
	for name, family := range v.assignment.Library.Families {
		var through, around []int
		for i, way := range family.Ways {
			if slices.Contains(v.assignment.Library.Uses(way), method) {
				through = append(through, i)
			}
		}
		for _, i := range ranking.Working[name] {
			if !slices.Contains(through, i) {
				around = append(around, i)
			}
		}
		v.Own[name] = len(through) > 0 && (games || len(around) == 0)
		if !v.Own[name] {
			v.Options[name] = around
			if name == script.Load && !games { // what was loaded is looked at, so the method may help as a last resort
				v.Options[name] = slices.Concat(around, slices.DeleteFunc(through, func(i int) bool { return !slices.Contains(ranking.Working[name], i) }))
			}
		} else if games {
			v.Options[name] = through
		} else {
			v.Options[name] = ranking.Working[name]
		}
	}
	return v
}

// First returns the best selection.
func (v *View) First() script.Selection {
	s := script.Selection{}
	for name, options := range v.Options {
		if len(options) > 0 {
			s[name] = options[0]
		}
	}
	return s
}

// Others returns the selections that differ from the best in some of the given families, the nearest first.
func (v *View) Others(families []string) []script.Selection {
	type ranked struct {
		script.Selection
		rank int
	}
	all := []ranked{{v.First(), 0}}
	for _, name := range families {
		for _, base := range all {
			for rank := 1; rank < len(v.Options[name]); rank++ {
				other := ranked{maps.Clone(base.Selection), base.rank + rank}
				other.Selection[name] = v.Options[name][rank]
				all = append(all, other)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
	var selections []script.Selection
	for _, r := range all[1:min(len(all), maxSelections)] {
		selections = append(selections, r.Selection)
	}
	return selections
}

// NeedsDead says why a case cannot be tried, if it needs a way to load or to show and the only ones hang.
func (v *View) NeedsDead(c plan.Case) (reason string) {
	if len(v.Dead) == 0 {
		return ""
	}
	run, _ := v.Run(c, v.First()) // a fault shows when it is sent
	for _, family := range []string{script.Load, script.Show} {
		needed := slices.ContainsFunc(run.Requests, func(r engine.Request) bool { return r.Name == family })
		if s, ok := c.(*plan.Script); ok && !v.Protocol {
			needed = slices.ContainsFunc(v.Sent(s), func(i int) bool { return slices.Contains(s.Ways[i], family) })
		}
		if needed && !v.Own[family] {
			reason = cmp.Or(reason, v.Dead[family])
		}
	}
	return reason
}
