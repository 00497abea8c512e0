package derive

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/outline"
	"github.com/trenta/trenta/conformance/internal/suite"
)

// manifest returns assignment.toml for some methods.
func (d *drafter) manifest(methods ...string) string {
	text := "# docs/suites.md in trenta's manual lists every key.\nformat = 1\n\n"
	if d.Table != "" {
		text += d.Table + "\n"
	}
	text += "# Each gets a mark from 0 to 30. Delete one, with its suite, if students need not write it.\n[rubrics]\nclass = [\n"
	for _, method := range methods {
		text += "  " + strconv.Quote(method) + ",\n"
	}
	return text + "]\n"
}

// label names a function, by its signature if it is overloaded.
func (d *drafter) label(f *outline.Function) string {
	if slices.ContainsFunc(d.Functions, func(g *outline.Function) bool { return g != f && g.Method == f.Method }) {
		return f.Signature
	}
	return f.Method
}

var notInFileName = regexp.MustCompile(`[^\pL\pN_]+`)

func (d *drafter) assemble(checks []check) *Draft {
	draft := &Draft{Files: maps.Clone(d.base)}
	var methods []string
	for _, f := range d.Functions {
		if slices.ContainsFunc(checks, func(c check) bool { return c.f == f }) {
			methods = append(methods, f.Method)
		} else if f.Method != "" {
			draft.Notes = append(draft.Notes, fmt.Sprintf("%s has no suite: %s.", d.label(f), f.LeftOut))
		}
	}
	methods = distinct(methods)
	for _, method := range methods {
		text := "# Students see each check's text. Draw only values that your handout allows.\nmethod " + method + "\n"
		for _, c := range checks {
			if c.f.Method == method {
				for n, name := 2, c.name; strings.Contains(text, "\ncheck "+c.name+" "); n++ { // one for each overload
					c.name = fmt.Sprint(name, "-", n)
				}
				text += fmt.Sprintf("\ncheck %s %s\n%s", c.name, suite.Quote(c.text), strings.TrimPrefix(strings.Join(c.cases, "\n"), "case\n"))
			}
		}
		// Some file systems ignore case.
		name := "suites/" + strings.ToLower(strings.Trim(notInFileName.ReplaceAllString(method, "-"), "-"))
		for draft.Files[name+".txtar"] != "" {
			name += "-2"
		}
		draft.Files[name+".txtar"] = text
		for i, line := range strings.Split(text, "\n") {
			if isBlank(line) {
				draft.Blanks = append(draft.Blanks, fmt.Sprintf("%s.txtar:%d", name, i+1))
			}
		}
	}
	draft.Files[assignment.ManifestFile], draft.Files[assignment.HandoutFile] = d.manifest(methods...), handout(checks)
	return draft
}

// handout lists what students write, each with the words that the reference has for it.
func handout(checks []check) string {
	text := "Write the following.\n"
	for i, c := range checks {
		if i == 0 || checks[i-1].f != c.f {
			text += fmt.Sprintf("\n## `%s`\n\n```text\n%s\n```\n", c.f.Method, strings.TrimSpace(c.f.Signature+"\n\n"+c.f.Doc))
		}
	}
	return text
}
