// Package scaffold writes the files that people begin with: a student's starter, and an instructor's new assignment.
package scaffold

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/launch"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
)

// A Starter is a submission that builds, and does nothing yet.
type Starter struct {
	// Files has each file's text, by its path with forward slashes.
	Files map[string]string
	// Stdio and Build are the options of those names that grade it.
	Stdio, Build string
}

// Languages returns those in which the assignment has a starter. The first is its own kind.
func Languages(a *assignment.Assignment) []string {
	names := []string{a.Manifest.Kind().Table}
	for _, language := range launch.Languages[target.Language]() {
		_, speaks := language.(target.ProtocolSpeaker)
		guest, isGuest := language.(target.Guest)
		if language.Name() != names[0] && (speaks && len(a.Manifest.Rubrics.Board) > 0 || isGuest && guest.Files(a) != nil) {
			names = append(names, language.Name())
		}
	}
	return names
}

// NewStarter returns the code that a student begins with: the assignment's
// starter/LANGUAGE folder if it has one, or else one made from its rubric. No language means
// the default one for a built-in game, and else the assignment's own kind.
func NewStarter(a *assignment.Assignment, language string) (*Starter, error) {
	if a.Game != nil && slices.Contains(Languages(a), launch.Default()) {
		language = cmp.Or(language, launch.Default())
	}
	language = cmp.Or(language, a.Manifest.Kind().Table)
	if !slices.Contains(Languages(a), language) {
		return nil, fmt.Errorf("%s has no starter in %q; its languages are %s", a.Name, language, strings.Join(Languages(a), ", "))
	}
	suites, err := a.Suites()
	if err != nil {
		return nil, err
	}
	// The default kind is that of any assignment that names none, so it is called only if there is a class rubric.
	called := language == a.Manifest.Kind().Table && (len(a.Manifest.Rubrics.Class) > 0 || language != launch.Default())
	var program target.ProtocolStarter
	if speaker, ok := launch.Language[target.ProtocolSpeaker](language); ok && !called {
		program = speaker.ProtocolStarter()
	}
	s := &Starter{Stdio: program.Stdio, Build: program.Build}
	s.Files, err = writtenStarter(a, language)
	writer, writes := launch.Language[target.StarterWriter](language)
	switch {
	case len(s.Files) > 0 || err != nil:
	case program.File != "":
		s.Files[program.File], err = fill(program.Template, "", requests(a, suites))
	case called && writes:
		used := usageOf(a, suites)
		if used.Reference, err = referenceFiles(a); err == nil {
			s.Files, err = writer.WriteStarter(a, used)
		}
	default:
		err = fmt.Errorf("%s has no starter: put one in its folder %s", a.Name, path.Join(assignment.StarterFolder, language))
	}
	return s, err
}

// writtenStarter returns the nearest starter folder, in this edition's words.
func writtenStarter(a *assignment.Assignment, language string) (map[string]string, error) {
	for _, l := range a.Layers {
		files, err := target.ReadFolder(l.Files, path.Join(assignment.StarterFolder, language))
		if adapter, ok := launch.Language[target.StarterAdapter](language); ok && len(files) > 0 && err == nil {
			return adapter.AdaptStarter(a, l, files)
		}
		// An edition with a rubric and a reference of its own may have methods that the inherited starter lacks.
		if len(files) > 0 || err != nil || l.Manifest.Rubrics.Class != nil && l.Manifest.Reference != nil && language == a.Manifest.Kind().Table {
			return files, err
		}
	}
	return map[string]string{}, nil
}

// referenceFiles returns nil unless the assignment has a reference of its own kind.
func referenceFiles(a *assignment.Assignment) (map[string]string, error) {
	p := a.Manifest.Reference
	if p == nil || p.Stdio+p.Exec != "" || a.Manifest.Recorded {
		return nil, nil
	}
	return target.ReadFolder(a.ReferenceOwner().Files, assignment.ReferencePath(p))
}

// usageOf returns the code by which the class rubric calls a submission.
func usageOf(a *assignment.Assignment, suites []*suite.Suite) target.Usage {
	used := target.Usage{Classes: a.Classes(suites)}
	add := func(use target.Use) {
		if f := a.Library.Families[use.Code.Name]; f != nil && use.Code.Op == expr.Function {
			use.Code = f.Ways[0]
		}
		// The instructor's helpers are no part of a submission, and students are not to see their names.
		use.Code = a.Library.Translate(use.Code).Rewrite(func(n *expr.Node) *expr.Node {
			if script.HelperName(n) != "" {
				return &expr.Node{Op: expr.List, Args: n.Args[1:]}
			}
			return n
		})
		used.Calls = append(used.Calls, use)
	}
	for _, name := range slices.Sorted(maps.Keys(a.Library.Families)) {
		for _, way := range a.Library.Families[name].Ways {
			switch name {
			case assignment.TouchedRequest, manifest.OverRequest, manifest.StartRequest, manifest.JudgeRequest: // only the reference is asked
			case script.Show:
				add(target.Use{Code: way, Like: expr.Text("")})
			default:
				add(target.Use{Code: way, Discarded: name == script.Move || name == script.Load})
			}
		}
	}
	for c := range suite.Cases(suites) {
		if !slices.ContainsFunc(c.Suite.Methods, a.InClassRubric) {
			continue
		}
		for _, step := range c.Steps {
			if step.Reply != nil {
				add(target.Use{Code: expr.Apply(step.Request.Name), Like: expr.Guess(*step.Reply)})
			}
		}
		for _, s := range c.Body {
			switch {
			case s.Relation == "throws":
				for _, class := range s.Operands {
					used.Exceptions = append(used.Exceptions, class.Name)
				}
				add(target.Use{Code: s.Subject, Discarded: true})
			case len(s.Operands) > 0:
				add(target.Use{Code: s.Subject, Like: s.Operands[0]})
			default:
				add(target.Use{Code: s.Subject, Discarded: s.Role != suite.Want})
			}
		}
	}
	return used
}
