package assignment

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
)

// validateCase refuses a case that no submission could pass, whatever the reference makes of it.
func (a *Assignment) validateCase(c *suite.Case) error {
	format, classes := a.Spec.Format, slices.ContainsFunc(c.Suite.Methods, a.InClassRubric)
	if a.Game == nil && a.Manifest.Board == nil && (c.Games+c.Random+len(c.Boards) > 0 || slices.ContainsFunc(c.Steps, changesBoard)) {
		return c.Suite.Fault(c.Line, "this case needs configurations: describe them under [board] in %s, "+
			"or for calls without a board write generate N cases", ManifestFile)
	}
	for _, text := range format.Split(c.Cells) {
		if c.Cells != "" && !slices.ContainsFunc(format.Symbols, func(s engine.Symbol) bool { return format.Text(s.Char) == text }) {
			return c.Suite.Fault(c.Line, "cells names %q, which is not one of the game's symbols", text)
		}
	}
	if classes && c.Games > 0 {
		for _, name := range []string{script.Load, c.Request, script.Show} {
			if err := a.validateWay(c, c.Line, engine.Request{Name: name}); err != nil {
				return err
			}
		}
	}
	for _, step := range c.Steps {
		if err := a.validateStep(c, step, classes); err != nil {
			return err
		}
	}
	return a.Library.VetVariables(c)
}

func changesBoard(s *suite.Step) bool {
	return s.Request.Name == script.Load || s.Request.Name == script.Move
}

func (a *Assignment) validateStep(c *suite.Case, step *suite.Step, classes bool) error {
	switch r, board := step.Request, a.Manifest.Board; {
	case board == nil || step.Refused:
	case r.Name == script.Load:
		if _, err := a.Spec.Format.Parse(r.Input()); err != nil {
			return c.Suite.Fault(step.Line, "%s is not a legal configuration: %w; if it must be refused, write ! load", r.Input(), err)
		}
	case r.Name == script.Move && len(r.Args) > 0 && len(board.Inputs) > 0 && !slices.Contains(board.Inputs, r.Input()):
		return c.Suite.Fault(step.Line, "unknown input %q; the inputs are %s", r.Input(), strings.Join(board.Inputs, ", "))
	}
	if step.Shown != nil && a.Manifest.Board != nil && a.Manifest.Reference == nil && !a.Manifest.Recorded {
		if _, err := a.Spec.Format.Parse(*step.Shown); err != nil {
			return c.Suite.Fault(step.Line, "%s is not a legal configuration: %w", *step.Shown, err)
		}
	}
	if !classes {
		return nil
	}
	if err := a.validateWay(c, step.Line, step.Request); err != nil || !changesBoard(step) {
		return err
	}
	return a.validateWay(c, step.Line, engine.Request{Name: script.Show})
}

// validateWay refuses a request that cannot be put to classes or functions.
func (a *Assignment) validateWay(c *suite.Case, line int, r engine.Request) error {
	kind := a.Manifest.Kind()
	switch f := a.Library.Families[r.Name]; {
	case f == nil:
		return c.Suite.Fault(line, "there is no way to %s in %s: add one under [%s.ways] in %s; the ways are %s",
			r.Name, kind.Language, kind.Table, ManifestFile, strings.Join(slices.Sorted(maps.Keys(a.Library.Families)), ", "))
	case kind.ManyArguments && len(r.Args) > len(f.Params):
		return c.Suite.Fault(line, "the way %s cannot take this request, which has %d arguments", f.Signature, len(r.Args))
	case !kind.ManyArguments && len(f.Params) > 1 || len(r.Args) > len(f.Params):
		return c.Suite.Fault(line, "the way %s cannot take this request: ask passes at most one argument to %s, so for more write want %s(...) in a script",
			f.Signature, kind.Language, r.Name)
	}
	return nil
}

// Identifier matches the name of a class or a member.
var Identifier = regexp.MustCompile(`[\pL_][\pL\pN_]*`)

// validateSpelling refuses a class or member that is one slip away from a name in
// the class rubric, and that the handout does not have. It is the only guard
// of an assignment without a reference of its own kind.
func (a *Assignment) validateSpelling(suites []*suite.Suite) (err error) {
	if a.Layers[0].Dir == "" {
		return nil
	}
	graded := Identifier.FindAllString(strings.Join(a.Manifest.Rubrics.Class, " "), -1)
	known := slices.Concat(graded, Identifier.FindAllString(a.Handout(), -1))
	slip := func(code *expr.Node) (written, meant string) {
		code.Walk(func(n *expr.Node) {
			if slices.Contains([]expr.Op{expr.Call, expr.Class, expr.New}, n.Op) && !slices.Contains(known, n.Name) && script.HelperName(n) == "" {
				if i := slices.IndexFunc(graded, func(name string) bool { return isTypo(n.Name, name) }); i >= 0 {
					written, meant = n.Name, graded[i]
				}
			}
		})
		return written, meant
	}
	const advice = "%s is in neither the rubric nor the handout; write %s, or name it in " + HandoutFile
	for _, name := range slices.Sorted(maps.Keys(a.Library.Families)) {
		if f := a.Library.Families[name]; a.OwnsWay(f) {
			if written, meant := slip(&expr.Node{Args: f.Ways}); written != "" {
				return a.Manifest.Fault("ways/"+written, advice, written, meant)
			}
		}
	}
	for c := range suite.Cases(suites) {
		for _, s := range c.Body {
			if written, meant := slip(s.Subject); written != "" && !c.Suite.Inherited {
				return c.Suite.Fault(s.Line, advice, written, meant)
			}
		}
	}
	return nil
}

// OwnsWay reports whether a family is written in an instructor's folder, and not in a built-in.
func (a *Assignment) OwnsWay(f *script.Family) bool {
	return slices.ContainsFunc(a.Layers, func(l Layer) bool { return l.Dir != "" && l.Manifest.Kind().Ways[f.Signature] != nil })
}

// isTypo reports whether a name is another but for its capitals, or for one letter that is added, lost or out of turn.
// A letter in the place of another makes too many true names, such as getX and setX.
func isTypo(written, meant string) bool {
	if len(meant) < 4 {
		return false
	}
	for i := range len(written) {
		swapped := i+1 < len(written) && written[:i]+written[i+1:i+2]+written[i:i+1]+written[i+2:] == meant
		if swapped || written[:i]+written[i+1:] == meant {
			return true
		}
	}
	for i := range len(meant) {
		if meant[:i]+meant[i+1:] == written {
			return true
		}
	}
	return strings.EqualFold(written, meant)
}
