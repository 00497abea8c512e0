// Package derive writes an assignment from its reference: the rubric, a handout, and for each public function a suite
// of generated cases. Types, examples and the code's own constants suggest what to draw, and the reference is asked
// which of those suggestions it can answer.
package derive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/launch"
	"github.com/trenta/trenta/conformance/internal/outline"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/internal/progress"
)

// A Draft is an assignment that has been written from a reference.
type Draft struct {
	// Files has each file's text, by its path with forward slashes.
	Files map[string]string
	// Blanks are the lines, as FILE:LINE, that must be filled in before the assignment can be used.
	Blanks []string
	// Notes say which functions have no suite, and why.
	Notes []string
}

// From writes an assignment for the public functions and classes of a solution, which is a file or a folder.
func From(ctx context.Context, solution string) (*Draft, error) {
	files, err := readSolution(solution)
	if err != nil {
		return nil, err
	}
	o, err := outlineOf(ctx, files)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", solution, err)
	}
	d := &drafter{Outline: o, tuned: map[*outline.Function]ranges{}, base: map[string]string{}}
	maps.Copy(d.base, o.Files)
	for name, text := range files {
		d.base[path.Join(assignment.ReferenceFolder, name)] = text
	}
	d.prepare()
	checks, err := d.writeChecks(ctx)
	if err != nil {
		return nil, err
	}
	draft := d.assemble(checks)
	if len(checks) == 0 {
		return nil, fmt.Errorf("%s has nothing for which a suite can be written:\n  %s", solution, strings.Join(draft.Notes, "\n  "))
	}
	return draft, nil
}

// outlineOf reads a solution in whichever language it is.
func outlineOf(ctx context.Context, files map[string]string) (found *outline.Outline, err error) {
	defer progress.Start(ctx, "reading the reference", 0).End()
	var names []string
	for _, language := range launch.Languages[target.Outliner]() {
		own := func(name string) bool { return slices.Contains(language.Syntax().Extensions, path.Ext(name)) }
		if !slices.ContainsFunc(slices.Collect(maps.Keys(files)), own) {
			continue
		}
		o, err := language.Outline(ctx, files)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(o.Functions, func(f *outline.Function) bool { return f.Method != "" }) {
			found, names = o, append(names, language.Name())
		}
	}
	switch {
	case found == nil:
		return nil, errors.New("it has no public function or class, other than main, in a language whose functions trenta calls; " +
			"for a program that only reads and prints, start from --lang program")
	case len(names) > 1:
		return nil, fmt.Errorf("it has functions in both %s; name the file or the folder of one", strings.Join(names, " and "))
	}
	return found, nil
}

// A drafter writes the files of one assignment.
type drafter struct {
	*outline.Outline
	// base has the reference and what it is built with.
	base map[string]string
	// tuned has the ranges that suit each function.
	tuned map[*outline.Function]ranges
}

// A check is the text of one of a suite's checks.
type check struct {
	f          *outline.Function
	name, text string
	cases      []string
}

// prepare leaves out the functions that cannot be compared. It treats the methods of a class without state as
// functions, and a function that takes an object with a history as a method of it.
func (d *drafter) prepare() {
	s := d.newScript(ranges{})
	for _, f := range d.Functions {
		if use := d.Idioms.Varies.FindString(cluesOf(d.Outline, f).all); use != "" && f.LeftOut == "" {
			f.LeftOut = fmt.Sprintf("it uses %s, so two right solutions may answer differently; "+
				"to accept any right answer, write it a suite with want CALL satisfies CONDITION", word.FindString(use))
		}
	}
	for name, class := range d.Classes {
		constructors, members := s.constructors(name), s.members(name)
		if len(constructors) == 1 && len(constructors[0].Params) == 0 && class.Stateless {
			for _, f := range members {
				f.Class, f.Call = "", strings.Replace(f.Call, "{self}", s.object(name), 1)
			}
		}
	}
	for _, f := range d.Functions {
		i := slices.IndexFunc(f.Params, func(p outline.Param) bool {
			return p.Shape.Kind == outline.Object && slices.ContainsFunc(s.members(p.Shape.Class), s.changes)
		})
		if i >= 0 && f.Class == "" && f.Result.Kind != outline.Void {
			f.Class, f.Params[i].Shape.Kind = f.Params[i].Shape.Class, outline.Self
		}
	}
}

var word = regexp.MustCompile(`\w+`)

// marked returns the functions that may get a suite.
func (d *drafter) marked() []*outline.Function {
	return slices.DeleteFunc(slices.Clone(d.Functions), func(f *outline.Function) bool { return f.Method == "" || f.LeftOut != "" })
}

// writeChecks returns the checks of every function that can have some, and notes why the others cannot.
func (d *drafter) writeChecks(ctx context.Context) (checks []check, err error) {
	if len(d.marked()) == 0 {
		return nil, nil
	}
	t, err := d.startTrials(ctx)
	if err != nil {
		return nil, err
	}
	defer t.close()
	// Sequences use what suits the constructor and the other methods, so all are tuned before any is written.
	marked := d.marked()
	tuning := progress.Start(ctx, "finding inputs for functions", len(marked))
	for _, f := range marked {
		d.tuned[f] = t.tune(f)
		tuning.Add(1)
	}
	tuning.End()
	task := progress.Start(ctx, "writing suites", len(marked))
	defer task.End()
	for i, f := range marked {
		task.Set(i)
		written, varied := d.examples(f)
		var problem error
		answered := func(cases ...string) []string {
			return slices.DeleteFunc(cases, func(text string) bool {
				err := t.try(f, text).err
				problem = cmp.Or(problem, err)
				return text == "" || err != nil
			})
		}
		first := len(checks)
		if cases := answered(written...); len(cases) > 0 {
			checks = append(checks, check{f, "examples", "It is right on the examples.", cases})
		}
		if cases := answered(append([]string{d.drawn(f, d.tuned[f])}, varied...)...); len(cases) > 0 {
			checks = append(checks, check{f, "any-input", cmp.Or(firstSentence(f.Doc), "It is right on any input."), cases})
		}
		if len(checks) == first && problem != nil {
			f.LeftOut = "the reference does not answer the calls that were tried: " + problem.Error()
		} else if len(checks) == first {
			f.LeftOut = "it gives nothing to compare"
		}
	}
	return checks, ctx.Err()
}

var sentence = regexp.MustCompile(`(?s)^[^>@].*?(\.\s|\n\s*(\n|>>>|@)|$)`)

func firstSentence(doc string) string {
	return strings.TrimRight(outline.Tidy(sentence.FindString(doc)), "@> ")
}
