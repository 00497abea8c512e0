package derive

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/outline"
)

// views returns the plain values by which a value of some shape is compared.
func (s *script) views(code string, shape outline.Shape) (views []string) {
	class, known := s.Classes[shape.Class]
	switch {
	case shape.Kind == outline.Void:
		return nil
	case shape.Kind != outline.Object || !known || class.Comparable:
		return []string{code}
	}
	views = prefixed(code+".", class.Fields)
	for _, f := range s.members(shape.Class) {
		if !s.changes(f) && f.Result.Kind != outline.Object && isDrawable(f) {
			c := s.newCall(f, code, true)
			views = append(views, s.views(c.String(), f.Result)...)
		}
	}
	return views
}

// isDrawable reports whether a method can be called with plain values that need no help.
func isDrawable(f *outline.Function) bool {
	var plain func(outline.Shape) bool
	plain = func(s outline.Shape) bool {
		return s.Kind != outline.Unknown && s.Kind != outline.Object && !slices.ContainsFunc(s.Parts, func(p outline.Shape) bool { return !plain(p) })
	}
	return !slices.ContainsFunc(f.Params, func(p outline.Param) bool { return !plain(p.Shape) })
}

func (s *script) members(class string) []*outline.Function {
	return slices.DeleteFunc(slices.Clone(s.Functions), func(f *outline.Function) bool { return f.Class != class || f.Constructor || f.LeftOut != "" })
}

// changes reports whether a method may change its object.
func (s *script) changes(f *outline.Function) bool {
	code := f.Body
	for _, name := range s.Reach(f) {
		if _, makes := s.Classes[name]; !makes { // a constructor changes only its own object
			code += "\n" + s.Definitions[name]
		}
	}
	return f.Result.Kind == outline.Void && !s.Idioms.Prints.MatchString(code) ||
		slices.ContainsFunc(s.Classes[f.Class].State, func(name string) bool { return matches(code, changes, name) })
}

var uncompared = regexp.MustCompile(`^step (given|do) `)

// steps returns those of a method's sequences. The other methods that change the object prepare it. If this one changes it
// too, the rest show how.
func (d *drafter) steps(s *script, f *outline.Function) (steps []string) {
	var self string
	own := s.ranges
	if constructors := s.constructors(f.Class); len(constructors) > 0 {
		s.ranges = d.tuned[richest(constructors)].narrow()
		self = s.create("given", richest(constructors))
	} else if strings.Contains(f.Call, "{self}") || slices.ContainsFunc(f.Params, func(p outline.Param) bool { return p.Shape.Kind == outline.Self }) {
		return nil
	}
	shows := s.changes(f)
	for _, m := range s.members(f.Class) {
		if s.ranges = d.tuned[m]; m == f {
			s.ranges = own
		} else if !s.changes(m) && (!shows || slices.ContainsFunc(d.newScript(own).newCall(m, "", true).setUp, isBlank)) {
			continue
		}
		if m != f && !shows && cluesOf(s.Outline, m).exceptions != nil {
			s.natural, s.top = true, 0 // a step that is refused prepares nothing
		}
		c := s.newCall(m, self, true)
		switch results := c.results(c.String()); {
		case m == f && results == nil:
			steps = append(steps, "step do "+c.String())
		case m == f || shows && results != nil && (m.Result.Kind != outline.Object || s.Classes[m.Result.Class].Comparable):
			steps = append(steps, prefixed("step ", results)...)
		case s.changes(m):
			steps = append(steps, "step given "+c.String())
		}
	}
	if class := s.Classes[f.Class]; shows {
		steps = append(steps, prefixed("step "+self+".", class.Fields)...)
	}
	if !slices.ContainsFunc(steps, func(step string) bool { return !uncompared.MatchString(step) }) {
		return nil
	}
	return steps
}
