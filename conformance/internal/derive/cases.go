package derive

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/outline"
)

// The numbers of cases that a suite generates, and of the examples that it keeps.
const (
	drawnCases, drawnSequences, variedCases = 300, 60, 50
	maxExamples, maxVaried                  = 8, 2
)

func (d *drafter) newScript(r ranges) *script {
	return &script{Outline: d.Outline, ranges: r, taken: map[string]bool{}}
}

// drawn returns a case with generated arguments, or nothing if the function gives nothing to compare.
func (d *drafter) drawn(f *outline.Function, r ranges) string {
	s, heading := d.newScript(r), fmt.Sprintf("generate %d cases", drawnCases)
	var asserts []string
	switch {
	case f.Constructor && f.Result.Kind != outline.Object:
		asserts = prefixed("want ", s.views(s.create("do", f), outline.Shape{Kind: outline.Object, Class: f.Class}))
	case f.Class != "" && !f.Constructor:
		heading, asserts = fmt.Sprintf("generate %d sequences", drawnSequences), d.steps(s, f)
	default:
		asserts = s.newCall(f, "", false).asserts()
	}
	lines := slices.Concat(s.setUp, asserts)
	if len(asserts) == 0 {
		return ""
	} else if text := strings.Join(lines, "\n"); !strings.HasPrefix(asserts[0], "step") && !draws.MatchString(text) {
		heading = "case"
	}
	return heading + "\n" + strings.Join(lines, "\n") + "\n"
}

var draws = regexp.MustCompile(`\b(random|oneOf|listOf|textOf)\(|` + blank)

// examples returns a case for each example, and the same with its arguments varied where those have a text.
func (d *drafter) examples(f *outline.Function) (written, varied []string) {
	if f.Class != "" {
		return nil, nil
	}
	for _, example := range f.Examples {
		c := d.newScript(ranges{}).newCall(f, "", true)
		c.setUp, c.args = nil, slices.Clone(example)
		asserts := c.asserts()
		if len(asserts) == 0 {
			break
		}
		text := strings.Join(slices.Concat(c.setUp, asserts), "\n") + "\n"
		written = append(written, "case\n"+text)
		if slices.ContainsFunc(c.values, func(v value) bool { return v.Kind == outline.Text && strings.Contains(c.text(v), "textOf") }) {
			varied = append(varied, fmt.Sprintf("generate %d cases\n%s", variedCases, text))
		}
	}
	written, varied = distinct(written), distinct(varied)
	return written[:min(len(written), maxExamples)], varied[:min(len(varied), maxVaried)]
}

func prefixed(prefix string, lines []string) (all []string) {
	for _, line := range lines {
		all = append(all, prefix+line)
	}
	return all
}

// asserts returns the lines that compare what a call gives, prints and changes.
func (c *call) asserts() []string {
	var after []string
	for _, i := range c.changed() {
		name := c.variable(c.values[i].name + "After")
		c.setUp, c.args[i] = append(c.setUp, "given "+name+" = "+c.args[i]), name
		after = append(after, c.views(name, c.values[i].Shape)...)
	}
	results := c.results(c.String())
	if after != nil {
		// It is called once, since each call changes its arguments again.
		first := append(prefixed("want ", results), "do "+c.String())[:1]
		return append(first, prefixed("want ", after)...)
	}
	if required := slices.IndexFunc(c.f.Params, func(p outline.Param) bool { return p.Optional }); required >= 0 {
		results = append(results, c.results(c.with(c.args[:required]))...)
	}
	return prefixed("want ", results)
}

// results returns what there is to compare of a call, each with the exceptions that it may throw.
func (c *call) results(call string) []string {
	results := c.views(call, c.f.Result)
	if c.f.Result.Kind == outline.Void && c.Idioms.Prints.MatchString(c.all) {
		results = []string{"printed(" + call + ")"}
	} else if c.f.Result.Kind == outline.Void && c.exceptions != nil {
		results = []string{call}
	}
	for i := range results {
		if c.exceptions != nil {
			results[i] += " or throws " + strings.Join(c.exceptions, " ")
		}
	}
	return results
}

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
		} else if !shows && !s.changes(m) || slices.ContainsFunc(d.newScript(own).newCall(m, "", true).setUp, isBlank) {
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
	if !slices.ContainsFunc(steps, func(step string) bool {
		return !strings.HasPrefix(step, "step given ") && !strings.HasPrefix(step, "step do ")
	}) {
		return nil
	}
	return steps
}
