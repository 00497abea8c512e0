package scaffold

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/launch"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
)

//go:embed templates
var templates embed.FS

// NewGame returns, by path, the files of a small assignment in a language, which works as it is, for an instructor to edit.
func NewGame(language string) (map[string]string, error) {
	examples := map[string]target.Example{}
	for _, l := range launch.Languages[target.Exemplar]() {
		maps.Copy(examples, l.Examples())
	}
	example := examples[language]
	if example.Files == nil {
		maps.DeleteFunc(examples, func(_ string, e target.Example) bool { return e.Files == nil })
		return nil, errors.New(cmp.Or(example.Instead, fmt.Sprintf("there is no example of a reference in %q; there are %s",
			language, strings.Join(slices.Sorted(maps.Keys(examples)), ", "))))
	}
	files, err := target.ReadFolder(example.Files, ".")
	if err != nil || example.Parts == "" {
		return files, err
	}
	shared, err := fillFolder("game", example.Parts, nil)
	maps.Copy(files, shared)
	return files, err
}

// NewEdition returns, by path, the files of an assignment that extends this
// one and changes nothing yet. The name is what the new folder calls this one.
func NewEdition(a *assignment.Assignment, name string) (map[string]string, error) {
	suites, err := a.Suites()
	if err != nil {
		return nil, err
	}
	edition := struct {
		*assignment.Assignment
		Extends, Heaviest string
		Methods, Classes  []string
		Symbols           []engine.Symbol
	}{Assignment: a, Extends: name, Methods: a.Manifest.Methods(), Symbols: a.Spec.Format.Symbols}
	edition.Heaviest = slices.MaxFunc(edition.Methods, func(x, y string) int { return a.Scheme.Methods[x].Weight - a.Scheme.Methods[y].Weight })
	edition.Classes = slices.DeleteFunc(a.Classes(suites), func(class string) bool {
		return !slices.Contains(assignment.Identifier.FindAllString(strings.Join(a.Manifest.Rubrics.Class, " "), -1), class)
	})
	return fillFolder("edition", "", edition)
}

// fillFolder returns the files of a folder of templates.
func fillFolder(folder, parts string, data any) (map[string]string, error) {
	files, err := target.ReadFolder(templates, path.Join("templates", folder))
	for name, text := range files {
		if err == nil {
			files[name], err = fill(text, parts, data)
		}
	}
	return files, err
}

// fill executes a template, which may use those that parts defines.
func fill(text, parts string, data any) (string, error) {
	functions := template.FuncMap{"quote": strconv.Quote, "char": func(c byte) string { return strconv.Quote(string(c)) }, "list": commented}
	t, err := template.New("").Funcs(functions).Parse(parts)
	if err == nil {
		t, err = t.Parse(text)
	}
	if err != nil {
		return "", err
	}
	var b strings.Builder
	err = t.Execute(&b, data)
	return b.String(), err
}

// commented writes a list as lines of a TOML comment.
func commented(items []string) string {
	lines := []string{"#  "}
	for _, item := range items {
		if len(lines[len(lines)-1])+len(item) > 100 {
			lines = append(lines, "#  ")
		}
		lines[len(lines)-1] += " " + item + ","
	}
	return strings.TrimSuffix(strings.Join(lines, "\n"), ",")
}
