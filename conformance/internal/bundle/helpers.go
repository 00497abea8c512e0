package bundle

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/launch"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
)

// warnOfHiddenHelpers names what the support files define for hidden suites alone. Students get those files, and
// such a helper often holds an answer.
func (c *copier) warnOfHiddenHelpers() error {
	if c.extent != Public {
		return nil
	}
	support, err := c.Assignment.Support()
	if err != nil {
		return err
	}
	files, err := target.ReadFolder(support, ".")
	public, hidden := c.calledNames()
	for _, file := range slices.Sorted(maps.Keys(files)) {
		code := files[file]
		if syntax, isSource := launch.SyntaxOf(file); isSource {
			code = syntax.NotCode.ReplaceAllString(code, " ")
		}
		var names []string
		for _, m := range definition.FindAllStringSubmatch(code, -1) {
			if name := m[1] + m[2]; hidden[name] && !public[name] && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		if names != nil {
			c.Notes = append(c.Notes, fmt.Sprintf("warning: students get the support file %s, whose %s only hidden suites use; "+
				"to keep it private, move it to the reference's folder and write want CALL satisfies reference.%s(…, result)",
				file, strings.Join(names, ", "), names[0]))
		}
	}
	return err
}

// definition matches the head of a function that has a body, and gives its name.
var definition = regexp.MustCompile(`\bdef\s+(\w+)|\b(\w+)\s*\([^(){};]*\)[\w\s,]*\{`)

// calledNames returns the names of what the ways and the public suites call, and of what the hidden suites do.
func (c *copier) calledNames() (public, hidden map[string]bool) {
	public, hidden = map[string]bool{}, map[string]bool{}
	note := func(names map[string]bool, code ...*expr.Node) {
		(&expr.Node{Args: code}).Walk(func(n *expr.Node) {
			if !n.Constant() {
				names[n.Name] = true
			}
		})
	}
	for _, family := range c.Assignment.Library.Families {
		note(public, family.Ways...)
	}
	for one := range suite.Cases(c.Suites) {
		names := public
		if one.Suite.Hidden {
			names = hidden
		}
		for _, s := range one.Body {
			note(names, append([]*expr.Node{s.Subject}, s.Operands...)...)
		}
	}
	return public, hidden
}
