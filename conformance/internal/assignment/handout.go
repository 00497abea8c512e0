package assignment

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/engine"
)

// HandoutFile is the text for students.
const HandoutFile = "handout.md"

// Handout returns the text for students, in Markdown: the handouts of the
// assignment and of those that it extends, what this edition changes, and the
// choices, laws and open points.
func (a *Assignment) Handout() string {
	var b strings.Builder
	for _, l := range slices.Backward(a.Layers) {
		if data, err := fs.ReadFile(l.Files, HandoutFile); err == nil {
			b.WriteString(strings.TrimSpace(engine.DecodeText(data)) + "\n\n")
		}
	}
	if b.Len() == 0 {
		fmt.Fprintf(&b, "# %s\n\nThis assignment has no %s.\n\n", a.Spec.Title, HandoutFile)
	}
	section(&b, "This edition", "These replace what is said above.", a.edition())
	a.markingSections(&b)
	section(&b, "Choices", "Any one value of each is right, if you keep to it everywhere. The report says which you were found to take.", a.choiceLines())
	section(&b, "Laws", "These hold however you read the open points, and are scored there and in the rest of the game.", a.lawLines())
	section(&b, "Open points", "The rules are silent here, so what depends on it is not scored. A call must still end, and without an exception unless one is called fair.", a.openLines())
	return strings.TrimSuffix(b.String(), "\n")
}

func section(b *strings.Builder, title, lead string, items []string) {
	if len(items) > 0 {
		fmt.Fprintf(b, "## %s\n\n%s\n\n- %s\n\n", title, lead, strings.Join(items, "\n- "))
	}
}

// edition lists what the folders change in the assignment at the bottom of their chain.
func (a *Assignment) edition() (lines []string) {
	m, base := a.Manifest, a.Layers[len(a.Layers)-1].Manifest
	for _, from := range slices.Sorted(maps.Keys(m.Classes)) {
		lines = append(lines, fmt.Sprintf("The class `%s` is called `%s`.", from, m.Classes[from]))
	}
	for _, from := range slices.Sorted(maps.Keys(m.Symbols)) {
		lines = append(lines, fmt.Sprintf("The symbol %q is written %q.", from, m.Symbols[from]))
	}
	lines = slices.Concat(lines, a.renameLines(), a.restrictionLines())
	for _, name := range m.Methods() {
		if weight, given := m.Weights[name]; given && weight != base.Weights[name] {
			lines = append(lines, fmt.Sprintf("`%s` has the weight %d.", name, weight))
		}
		if m.Require[name] > 0 {
			lines = append(lines, fmt.Sprintf("To pass, `%s` needs at least %d.", name, m.Require[name]))
		}
	}
	if m.Pass != base.Pass {
		lines = append(lines, fmt.Sprintf("The pass mark is %d.", *m.Pass))
	}
	if m.Scoring == "count" && base.Scoring != "count" {
		lines = append(lines, "The total is 30 × fully correct methods ÷ methods.")
	}
	if m.Java.CompileErrors == "method" {
		lines = append(lines, "A method that does not compile costs that method and those that call it, if the rest compiles.")
	}
	if m.Imports == "refuse" {
		lines = append(lines, "A submission that imports a package which is not allowed is refused.")
	}
	for _, l := range a.Layers[:len(a.Layers)-1] {
		for _, r := range l.Manifest.Rules {
			lines = append(lines, fmt.Sprintf("The rule `%s`: %s", r.Name, r.Text))
		}
	}
	for _, c := range a.Spec.Choices {
		if value := a.fixed(c); value != "" {
			lines = append(lines, fmt.Sprintf("`%s` must be `%s`. This is %s.", c.Name, value, strings.TrimSuffix(c.Text, ".")))
		}
	}
	for i := range a.Pinned.All() {
		p := a.Spec.OpenPoints[i]
		lines = append(lines, fmt.Sprintf("`%s` is scored (%s): %s.", p.Name, p.Situation, p.Reference))
	}
	return lines
}

func (a *Assignment) renameLines() (lines []string) {
	for _, r := range a.Library.Renames() {
		key, except := r.Key, ""
		if game := a.Library.GameClass(); r.Kind == manifest.Attribute && r.Class != "" && !a.Library.InScope(r, game) {
			key, except = r.From, fmt.Sprintf(", in every class but `%s`", game)
		}
		line := fmt.Sprintf("The %s `%s` becomes `%s`%s.", r.Kind, key, r.Value, except)
		if r.Kind == manifest.Method && r.From != r.To {
			line += " Its mark is listed under the old name."
		}
		lines = append(lines, line)
	}
	return lines
}

func (a *Assignment) restrictionLines() (lines []string) {
	r := a.Manifest.Restrict
	if r == nil {
		return nil
	}
	names := strings.Split(a.Spec.Format.Layout(), "|")
	for i, side := range [][]int{r.Rows, r.Cols} {
		if side != nil {
			lines = append(lines, fmt.Sprintf("In graded boards `%s` is from %d to %d.", names[i], side[0], side[1]))
		}
	}
	for _, symbol := range slices.Sorted(maps.Keys(r.Max)) {
		lines = append(lines, fmt.Sprintf("A graded board starts with at most %d of %q.", r.Max[symbol], symbol))
	}
	places := map[string]string{"top": "in the top row", "bottom": "in the bottom row", "not-top": "below the top row",
		"not-bottom": "above the bottom row", "border": "on the border", "interior": "away from the border", "anywhere": "anywhere"}
	for _, symbol := range slices.Sorted(maps.Keys(r.Where)) {
		lines = append(lines, fmt.Sprintf("In a graded board each %q starts %s.", symbol, places[r.Where[symbol]]))
	}
	return lines
}

// fixed returns the value that a choice must have, if any. Only an engine can play under several readings.
func (a *Assignment) fixed(c engine.Choice) string {
	if a.Pins[c.Name] == "" && (a.Manifest.Reference != nil || a.Manifest.Recorded) {
		return c.Values[0]
	}
	return a.Pins[c.Name]
}

func (a *Assignment) choiceLines() (lines []string) {
	for _, c := range a.Spec.Choices {
		if a.fixed(c) == "" {
			lines = append(lines, fmt.Sprintf("`%s`: %s. Values: `%s`.", c.Name, strings.TrimSuffix(c.Text, "."), strings.Join(c.Values, "`, `")))
		}
	}
	return lines
}

func (a *Assignment) lawLines() (lines []string) {
	for i := range a.Spec.Laws.All() {
		lines = append(lines, fmt.Sprintf("`%s`: %s", a.Spec.Rules[i].Name, a.Spec.Rules[i].Text))
	}
	return lines
}

func (a *Assignment) openLines() (lines []string) {
	for i, p := range a.Spec.OpenPoints {
		if a.Pinned.Has(i) || a.Arena() != nil {
			continue
		}
		line := fmt.Sprintf("`%s`: %s.", p.Name, strings.TrimSuffix(p.Situation, "."))
		if p.Reference != "" {
			line += " The reference: " + strings.TrimSuffix(p.Reference, ".") + "."
		}
		if p.MayThrow {
			line += " An exception is fair."
		}
		lines = append(lines, line)
	}
	return lines
}
