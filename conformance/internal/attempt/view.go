package attempt

import (
	"cmp"
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/script"
)

// A View is the ways through which one method's games, or its scripts, reach a submission.
type View struct {
	*Runner
	blame.Subject
	// options lists, for each family, the ways that may be taken, the best first.
	options map[string][]int
}

// GameView returns the ways for a method's games, as they are ranked now. They go through the method, if they can.
func (r *Runner) GameView(method string) *View {
	return r.view(method, func(_ string, through, around []int) ([]int, bool) {
		if len(through) > 0 {
			return through, true
		}
		return around, false
	})
}

// scriptView returns those for its scripts, which are set up and checked without calling it, if they can be.
func (r *Runner) scriptView(method string) *View {
	return r.view(method, func(family string, through, around []int) ([]int, bool) {
		switch {
		case len(through) > 0 && len(around) == 0:
			return r.Working[family], true
		case family == script.Load: // what was loaded is looked at, so the method may help as a last resort
			return slices.Concat(around, slices.DeleteFunc(through, func(i int) bool { return !slices.Contains(r.Working[family], i) })), false
		}
		return around, false
	})
}

// view lets choose pick each family's options, from all its ways that call the method and the working ones that do not.
func (r *Runner) view(method string, choose func(family string, through, around []int) (options []int, own bool)) *View {
	v := &View{Runner: r, Subject: blame.Subject{Method: method, Own: map[string]bool{}, Protocol: r.Library == nil}, options: map[string][]int{}}
	for family, ways := range r.Ways {
		var through []int
		for i, methods := range ways {
			if slices.Contains(methods, method) {
				through = append(through, i)
			}
		}
		around := slices.DeleteFunc(slices.Clone(r.Working[family]), func(i int) bool { return slices.Contains(through, i) })
		v.options[family], v.Own[family] = choose(family, through, around)
	}
	return v
}

// First returns the best selection.
func (v *View) First() script.Selection {
	s := script.Selection{}
	for name, options := range v.options {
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
			for rank := 1; rank < len(v.options[name]); rank++ {
				other := ranked{maps.Clone(base.Selection), base.rank + rank}
				other.Selection[name] = v.options[name][rank]
				all = append(all, other)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
	var selections []script.Selection
	for _, r := range all[1:min(len(all), blame.MaxSelections)] {
		selections = append(selections, r.Selection)
	}
	return selections
}

// Prefer puts some ways first, in this view and in later ones.
func (v *View) Prefer(ways script.Selection) {
	toFront := func(ways []int, way int) []int {
		return append([]int{way}, slices.DeleteFunc(slices.Clone(ways), func(other int) bool { return other == way })...)
	}
	for family, way := range ways {
		v.Working[family], v.options[family] = toFront(v.Working[family], way), toFront(v.options[family], way)
	}
}

// Lacks says why a family has no way left, if it has none.
func (r *Runner) Lacks(family string) string {
	if len(r.Working[family]) > 0 {
		return ""
	}
	return r.Dead[family]
}
