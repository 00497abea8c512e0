package assignment

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
)

// The folders of an assignment that hold programs.
const (
	ReferenceFolder = "reference"
	AcceptedFolder  = "accepted"
	RejectedFolder  = "rejected"
	StarterFolder   = "starter"
)

// InheritedFolder holds the suites that a packaged copy has from folders that its original extended.
const InheritedFolder = "inherited"

// SuiteName returns the name by which a suite is dropped or replaced: its file's, without the extension.
func SuiteName(file string) string { return strings.TrimSuffix(path.Base(file), ".txtar") }

// Sources finds the suites anywhere in the assignment's folders. One replaces an inherited one of the same name.
func (a *Assignment) Sources() ([]suite.Source, error) {
	var all []suite.Source
	for i, l := range slices.Backward(a.Layers) {
		var own []suite.Source
		err := fs.WalkDir(l.Files, ".", func(name string, entry fs.DirEntry, err error) error {
			switch base := path.Base(name); {
			case err != nil || name == ".":
				return err
			case entry.IsDir() && (base[0] == '.' || base == "__MACOSX" || name == ReferenceFolder || name == AcceptedFolder || name == RejectedFolder || name == StarterFolder):
				return fs.SkipDir
			case entry.IsDir() || base[0] == '.':
				return nil
			case !strings.HasSuffix(base, ".txtar") && !strings.HasSuffix(base, ".txtar.txt"):
				pair, err := a.pair(l, name)
				if pair != nil {
					pair.Inherited = i > 0
					own = append(own, *pair)
				}
				return err
			}
			data, err := fs.ReadFile(l.Files, name)
			own = append(own, suite.Source{Name: strings.TrimSuffix(name, ".txt"), Path: filepath.Join(l.Shown, name), Text: engine.DecodeText(data), Inherited: i > 0 || strings.HasPrefix(name, InheritedFolder+"/")})
			return err
		})
		if err != nil {
			return nil, err
		}
		var inherited []string
		for _, s := range all {
			inherited = append(inherited, SuiteName(s.Name))
		}
		gone := slices.DeleteFunc(slices.Clone(l.Manifest.Drop), isCheck)
		for _, name := range gone {
			if !slices.Contains(inherited, name) {
				return nil, l.Manifest.Fault("drop/"+name, "there is no inherited suite %q to drop; they are %s", name, strings.Join(inherited, ", "))
			}
		}
		for _, s := range own {
			gone = append(gone, SuiteName(s.Name))
		}
		all = append(slices.DeleteFunc(all, func(s suite.Source) bool { return slices.Contains(gone, SuiteName(s.Name)) }), own...)
	}
	return a.withDefault(all), nil
}

// Suites reads the assignment's suites, and refuses those that do not fit it.
func (a *Assignment) Suites() ([]*suite.Suite, error) {
	sources, err := a.Sources()
	if err != nil {
		return nil, err
	}
	suites, err := suite.Read(sources)
	if err != nil {
		return nil, err
	}
	faults := []error{a.validateClassRenames(suites)}
	scored, methods := map[string]bool{}, a.Manifest.Methods()
	for _, s := range suites {
		for _, name := range s.Methods {
			scored[name] = scored[name] || !s.Inherited || !s.IsShared()
			if !slices.Contains(methods, name) && !s.Inherited {
				faults = append(faults, s.Fault(s.MethodLine, "unknown method %q; the methods are %s", name, strings.Join(methods, ", ")))
			}
		}
		faults = append(faults, a.fit(s))
	}
	for _, name := range methods {
		if !scored[name] {
			faults = append(faults, a.Manifest.Fault("rubrics/"+name, "the method %s has no suite; add a .txtar file that starts with: method %s", name, name))
		}
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	if err := cmp.Or(a.validateMemberRenames(suites), a.validateSpelling(suites)); err != nil {
		return nil, err
	}
	if err := a.dropChecks(suites); err != nil {
		return nil, err
	}
	return a.separate(suites), nil
}

// separate gives each method its own copy of a suite whose sequences it shares.
func (a *Assignment) separate(suites []*suite.Suite) (all []*suite.Suite) {
	for _, s := range suites {
		all = append(all, s.Separate(func(method string) bool { return a.MayMixIn(s, method, suites) })...)
	}
	return all
}

// MayMixIn reports whether one of the suites may call a method among others. An edition that has dropped or replaced
// some of a method's own checks may have changed what is asked of it, so the suites that it inherits leave it out.
func (a *Assignment) MayMixIn(s *suite.Suite, method string, suites []*suite.Suite) bool {
	intact := func(own *suite.Suite) bool {
		return own.Inherited && slices.Contains(own.Methods, method) && !own.IsShared() && !a.lostChecks(own)
	}
	return slices.Contains(a.Manifest.Methods(), method) && (!s.Inherited || slices.ContainsFunc(suites, intact))
}

func (a *Assignment) lostChecks(s *suite.Suite) bool {
	return slices.ContainsFunc(a.DroppedChecks(), func(name string) bool { return strings.HasPrefix(name, SuiteName(s.Name)+"/") })
}

// DroppedChecks returns the entries of drop that name one check of a suite.
func (a *Assignment) DroppedChecks() (names []string) {
	for _, l := range a.Layers {
		names = append(names, slices.DeleteFunc(slices.Clone(l.Manifest.Drop), func(name string) bool { return !isCheck(name) })...)
	}
	return names
}

func isCheck(dropped string) bool { return strings.Contains(dropped, "/") }

// dropChecks takes the dropped checks out of the inherited suites.
func (a *Assignment) dropChecks(suites []*suite.Suite) error {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(a.DroppedChecks()))) {
		file, check, _ := strings.Cut(name, "/")
		i := slices.IndexFunc(suites, func(s *suite.Suite) bool { return s.Inherited && SuiteName(s.Name) == file })
		named := func(c *suite.Check) bool { return c.Name == check }
		switch {
		case i >= 0 && slices.ContainsFunc(suites[i].Checks, named):
			suites[i].Checks = slices.DeleteFunc(suites[i].Checks, named)
		case slices.Contains(a.Layers[0].Manifest.Drop, name):
			return a.Manifest.Fault("drop/"+name, "there is no inherited check %q to drop; write SUITE/CHECK, as trenta audit does", name)
		}
	}
	return nil
}

// fit checks a suite's names, and puts it into this edition's words.
func (a *Assignment) fit(s *suite.Suite) error {
	for _, check := range s.Checks {
		if rule := a.Rule(check.Name); rule >= 0 && check.Text == "" {
			check.Text = a.Spec.Rules[rule].Text
		} else if check.Text == "" {
			return s.Fault(check.Line, "%s is not one of the game's rules, so say what it checks: check %s 'the rule in words'", check.Name, check.Name)
		}
		for _, c := range check.Cases {
			if err := a.fitCase(c); err != nil {
				return err
			}
		}
	}
	return nil
}

// Rule returns the index of a rule of the game, or -1.
func (a *Assignment) Rule(name string) int {
	return slices.IndexFunc(a.Spec.Rules, func(r engine.Rule) bool { return r.Name == name })
}

// OpenPoint returns the index of an open point, or -1.
func (a *Assignment) OpenPoint(name string) int {
	return slices.IndexFunc(a.Spec.OpenPoints, func(p engine.OpenPoint) bool { return p.Name == name })
}

// ClassOnly reports whether a case is for the class rubric alone, so that its statements need not be requests.
func ClassOnly(c *suite.Case) bool { return slices.Contains(c.When, ClassRubric) }

func (a *Assignment) fitCase(c *suite.Case) error {
	for _, condition := range c.When {
		name, value, isChoice := strings.Cut(condition, "=")
		if err := a.Spec.CheckChoice(name, value); err != nil && condition != ClassRubric && (isChoice || a.OpenPoint(name) < 0) {
			return c.Suite.Fault(c.Line, "when takes class, CHOICE=VALUE, or the name of an open point: %w", err)
		}
	}
	for _, name := range c.Scattered {
		if !slices.ContainsFunc(a.Spec.Format.Fields, func(f engine.Field) bool { return f.Name == name && f.Kind == engine.Points }) {
			return c.Suite.Fault(c.Line, "varies names %q, which is not a list of points in %s", name, a.Spec.Format.Layout())
		}
	}
	if c.Goal != "" && (a.Game == nil || a.Rule(c.Goal) < 0) {
		return c.Suite.Fault(c.Line, "steer takes a rule of a built-in game, and %q is none", c.Goal)
	}
	builtIn := c.Request == script.Move || c.Request == script.Load && c.Mixed
	if q := a.Spec.Query(c.Request); c.Games > 0 && !builtIn && (q == nil || q.Draw == nil) {
		kinds := []string{"games", "boards", "cases", "sequences"}
		for _, q := range a.Spec.Queries {
			if q.Draw != nil {
				kinds = append(kinds, q.Name)
			}
		}
		return c.Suite.Fault(c.Line, "cannot generate %q; there are %s", c.Request, strings.Join(kinds, ", "))
	}
	a.Library.MarkInvocations(c)
	if c.Suite.Inherited {
		a.respell(c)
	} else if err := a.validateCase(c); err != nil {
		return err
	}
	for _, s := range c.Body {
		parts := []**expr.Node{&s.Subject}
		for i := range s.Operands {
			parts = append(parts, &s.Operands[i])
		}
		for _, part := range parts {
			// A suite of the board rubric calls requests, which need no way.
			if err := cmp.Or(a.Library.Vet(*part), a.Library.VetCall(*part)); err != nil && slices.ContainsFunc(c.Suite.Methods, a.InClassRubric) {
				return c.Suite.Fault(s.Line, "%w", err)
			}
			*part = a.Library.Adapt(*part, c.Suite.Inherited)
		}
	}
	return nil
}

func (a *Assignment) respell(c *suite.Case) {
	for i := range c.Boards {
		c.Boards[i].Text = script.Respell(a.Spec.Format, c.Boards[i].Text)
	}
	for _, step := range c.Steps {
		if step.Request.Name == script.Load && len(step.Request.Args) == 1 {
			step.Request.Args[0] = script.Respell(a.Spec.Format, step.Request.Args[0])
		}
		if step.Shown != nil {
			*step.Shown = script.Respell(a.Spec.Format, *step.Shown)
		}
	}
}

// Classes returns the Java classes that suites and ways name. They, and what they reach, are compiled.
func (a *Assignment) Classes(suites []*suite.Suite) []string {
	named := map[string]bool{}
	for _, f := range a.Library.Families {
		for _, way := range f.Ways {
			script.Classes(way, named)
		}
	}
	for c := range suite.Cases(suites) {
		for _, statement := range c.Body {
			script.Classes(&expr.Node{Args: append([]*expr.Node{statement.Subject}, statement.Operands...)}, named)
		}
	}
	return slices.Sorted(maps.Keys(named))
}
