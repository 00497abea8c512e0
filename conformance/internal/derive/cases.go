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
	drawnCases, drawnSequences, variedCases = 300, 100, 50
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
		// A text that is refused for its form may be refused in many ways.
		isFree := func(v value) bool { return v.Kind == outline.Text && strings.Contains(c.text(v), "textOf") }
		if c.exceptions == nil && slices.ContainsFunc(c.values, isFree) {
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
