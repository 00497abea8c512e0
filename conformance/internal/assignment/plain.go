package assignment

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
)

// RunRequest gives a plain program any text, and replies with what it writes.
const RunRequest = "run"

// defaultSuite grades the moves of a plain program whose assignment has no suite.
const defaultSuite = "method move\ncheck any-game 'A step gives the board that the rules give.'\ngenerate 80 games\n"

// Starts returns the boards on which assignment.toml says that games begin.
func (a *Assignment) Starts() (starts []*engine.Config, err error) {
	if a.Manifest.Board == nil {
		return nil, nil
	}
	for i, text := range a.Manifest.Board.Starts {
		c, err := a.Spec.Format.Parse(strings.ReplaceAll(text, `\n`, "\n"))
		if err != nil {
			return nil, a.Manifest.Fault("board/starts", "start %d is not a legal board: %v", i+1, err)
		}
		starts = append(starts, c)
	}
	return starts, nil
}

// withDefault adds the default suite, if it applies. Pairs of files are no suite for this.
func (a *Assignment) withDefault(sources []suite.Source) []suite.Source {
	m := a.Manifest
	written := slices.ContainsFunc(sources, func(s suite.Source) bool { return s.Place == "" })
	if written || !m.IsPlain() || m.Board == nil || m.Reference == nil || m.Recorded || !slices.Contains(m.Rubrics.Board, script.Move) {
		return sources
	}
	return append(sources, suite.Source{Name: "default.txtar", Path: "the default suite", Place: "the default suite", Text: defaultSuite})
}

var inputWord = regexp.MustCompile(`(^|[^\pL])(in|inputs?)($|[^\pL])`)

// partner returns the file that holds what is expected for an input, or "" if the file is no input.
// Its name has a word such as out in the place of each in or input.
func partner(files fs.FS, name string) string {
	for _, word := range []string{"out", "output", "outputs", "expected", "exp", "ans", "ref"} {
		whole := inputWord.ReplaceAllString(name, "${1}"+word+"${3}")
		for _, other := range []string{whole, path.Join(path.Dir(name), path.Base(whole))} {
			if info, err := fs.Stat(files, other); other != name && err == nil && !info.IsDir() {
				return other
			}
		}
	}
	return ""
}

// pair returns the suite that a file and its partner stand for, or nil.
func (a *Assignment) pair(l Layer, name string) (*suite.Source, error) {
	m := a.Manifest
	if !m.IsPlain() || m.Kind().Support != "" && strings.HasPrefix(name, path.Clean(m.Kind().Support)+"/") {
		return nil, nil
	}
	other := partner(l.Files, name)
	if other == "" {
		return nil, nil
	}
	var texts [2]string
	for i, file := range []string{name, other} {
		data, err := fs.ReadFile(l.Files, file)
		if err != nil {
			return nil, err
		}
		texts[i] = engine.DecodeText(data)
	}
	folders := strings.Split(path.Dir(name), "/")
	method := m.Rubrics.Board[max(0, slices.IndexFunc(m.Rubrics.Board, func(method string) bool { return slices.Contains(folders, method) }))]
	text, check := "method "+suite.Quote(method)+"\n", strings.Join(strings.Fields(strings.ReplaceAll(name, "/", " ")), "-")
	if slices.Contains(folders, "hidden") {
		text += "hidden\n"
	}
	text += suite.QuoteAll([]string{"check", check, fmt.Sprintf("Given %s, it writes %s.", name, other)}) + "\n" + a.pairCase(texts[0], texts[1])
	return &suite.Source{Name: path.Join(path.Dir(name), check+".txtar"), Path: filepath.Join(l.Shown, name), Place: name, Text: text}, nil
}

// pairCase is a game of one step if both texts are boards, so that a failure is drawn. Otherwise it compares lines.
func (a *Assignment) pairCase(input, expected string) string {
	if format := a.Spec.Format; a.Manifest.Board != nil && a.Spec.Inputs == nil {
		before, errBefore := format.Parse(strings.TrimRight(input, "\n"))
		after, errAfter := format.Parse(strings.TrimRight(expected, "\n"))
		if errBefore == nil && errAfter == nil {
			return fmt.Sprintf("load %s\nmove\nexpect %s\n", suite.QuoteBoard(format.Print(before)), suite.QuoteBoard(format.Print(after)))
		}
	}
	return "want " + suite.Quote(fmt.Sprintf("%s prints %s", expr.Apply(RunRequest, expr.Text(input)), expr.Text(expected))) + "\n"
}
