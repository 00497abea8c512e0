package exam

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// maxSelections bounds the combinations of ways that one case is tried with.
const maxSelections = 30

// A view is the ways through which one method's cases reach a submission.
type view struct {
	library  *script.Library
	protocol bool
	method   string
	// options lists, for each family, the ways that may be taken, the best first.
	options map[string][]int
	// own holds the families whose options all call the method under test.
	own map[string]bool
	// dead says, for a family that has no way left, why.
	dead    map[string]string
	dialect target.Dialect
}

// view returns the ways for a method's scripts or games. Scripts are set up and
// checked without calling the method under test, if they can be; games go through it.
func (x *exam) view(method string, games bool) *view {
	v := &view{library: x.Assignment.Library, protocol: !x.isLibrary(), method: method,
		options: map[string][]int{}, own: map[string]bool{}, dead: map[string]string{}, dialect: x.submission.Target}
	for name, reason := range x.dead {
		if len(x.working[name]) == 0 {
			v.dead[name] = reason
		}
	}
	if v.protocol {
		v.own[method] = true
		return v
	}
	for name, family := range v.library.Families {
		var through, around []int
		for i, way := range family.Ways {
			if slices.Contains(v.library.Uses(way), method) {
				through = append(through, i)
			}
		}
		for _, i := range x.working[name] {
			if !slices.Contains(through, i) {
				around = append(around, i)
			}
		}
		v.own[name] = len(through) > 0 && (games || len(around) == 0)
		if !v.own[name] {
			v.options[name] = around
			if name == script.Load && !games { // what was loaded is looked at, so the method may help as a last resort
				v.options[name] = slices.Concat(around, slices.DeleteFunc(through, func(i int) bool { return !slices.Contains(x.working[name], i) }))
			}
		} else if games {
			v.options[name] = through
		} else {
			v.options[name] = x.working[name]
		}
	}
	return v
}

// first returns the best selection.
func (v *view) first() script.Selection {
	s := script.Selection{}
	for name, options := range v.options {
		if len(options) > 0 {
			s[name] = options[0]
		}
	}
	return s
}

// others returns the selections that differ from the best in some of the given families, the nearest first.
func (v *view) others(families []string) []script.Selection {
	type ranked struct {
		script.Selection
		rank int
	}
	all := []ranked{{v.first(), 0}}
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
	for _, r := range all[1:min(len(all), maxSelections)] {
		selections = append(selections, r.Selection)
	}
	return selections
}

// send puts runs to the submission through the selected ways.
func (x *exam) send(s script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	transcripts, err := x.submission.Run(x.ctx, s, runs)
	for _, t := range transcripts {
		x.observeFields(t.Replies)
	}
	return transcripts, err
}

// observeFields notes in a library's replies which header fields they could not see.
func (x *exam) observeFields(replies []fuzz.Reply) {
	if format := x.Assignment.Spec.Format; x.isLibrary() && len(format.Fields) > 0 {
		for i := range replies {
			script.Observe(format, &replies[i])
		}
	}
}

func (x *exam) isLibrary() bool { return target.IsLibrary(x.submission.Target) }

// through is the submission as a [fuzz.Program], by one selection of ways.
type through struct {
	exam      *exam
	selection script.Selection
}

func (t through) Run(_ context.Context, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	return t.exam.send(t.selection, runs)
}

// needsDead says why a case cannot be tried, if it needs a way to load or to show and the only ones hang.
func (v *view) needsDead(c plan.Case) (reason string) {
	if len(v.dead) == 0 {
		return ""
	}
	run, _ := v.run(c, v.first()) // a fault shows when it is sent
	for _, family := range []string{script.Load, script.Show} {
		needed := slices.ContainsFunc(run.Requests, func(r engine.Request) bool { return r.Name == family })
		if s, ok := c.(*plan.Script); ok && !v.protocol {
			needed = slices.ContainsFunc(v.sent(s), func(i int) bool { return slices.Contains(s.Ways[i], family) })
		}
		if needed && !v.own[family] {
			reason = cmp.Or(reason, v.dead[family])
		}
	}
	return reason
}

// users returns the methods behind a selected way.
func (x *exam) users(family string, s script.Selection) []string {
	if !x.isLibrary() {
		return []string{family}
	}
	return x.Assignment.Library.UsedBy(family, s[family])
}

// loaders returns the methods behind all the ways to load.
func (x *exam) loaders() (methods []string) {
	if f := x.Assignment.Library.Families[script.Load]; f != nil {
		for way := range f.Ways {
			methods = append(methods, x.users(script.Load, script.Selection{script.Load: way})...)
		}
	}
	return methods
}
