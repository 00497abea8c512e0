package bundle

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/launch"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/record"
	"github.com/trenta/trenta/conformance/internal/scaffold"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
)

// The folders of a copy, beside those of any assignment.
const (
	suitesFolder  = "suites"
	supportFolder = "support"
)

// An Extent says how much of an assignment a copy holds.
type Extent int

// The extents of a copy.
const (
	// Public has no hidden suite, and recorded values in place of a reference.
	Public Extent = iota
	// Sealed is Public with the hidden suites.
	Sealed
	// Whole has the hidden suites and the reference.
	Whole
)

// A copier makes an assignment folder that needs no other but a built-in.
type copier struct {
	*plan.Planner
	*Bundle
	extent Extent
	// own are the layers on disk, and base is the built-in under them, or "".
	own  []assignment.Layer
	base string
	// kept are the suites that the copy grades by, whether it holds them or has them from the built-in.
	kept []*suite.Suite
	drop []string
	// private names the checks that are left out because only the reference can judge them.
	private []string
	// packing is what the assignment's language adds.
	packing target.Packing
}

// Copy returns the assignment as a folder that stands alone. The options' seed
// makes the generated cases that are recorded, and Strict is written into it as pins.
func Copy(ctx context.Context, a *assignment.Assignment, o options.Options, extent Extent) (*Bundle, error) {
	e, err := plan.NewAuthor(ctx, a, o)
	if err != nil {
		return nil, err
	}
	defer e.Close()
	c := &copier{Planner: e, Bundle: &Bundle{sources: a.Dirs()}, extent: extent, own: a.Layers}
	if i := slices.IndexFunc(a.Layers, func(l assignment.Layer) bool { return l.Dir == "" }); i >= 0 {
		c.own, c.base = a.Layers[:i], a.Layers[i].Shown
	}
	c.owns = []string{assignment.ManifestFile, assignment.HandoutFile, suitesFolder, assignment.InheritedFolder, supportFolder, assignment.StarterFolder}
	if err := c.addSuites(ctx); err != nil {
		return nil, err
	}
	for _, step := range []func() error{c.addPrograms, c.warnOfHiddenHelpers, c.addStarters, c.addHandout, c.addManifest} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return c.Bundle, c.prove(ctx)
}

func (c *copier) records() bool { return c.Reference != nil && c.extent != Whole }

func (c *copier) addSuites(ctx context.Context) error {
	builtIn := map[string]string{} // each suite's path, by its name
	if c.base != "" {
		base, err := assignment.Load(c.Assignment.BuiltIn, c.base)
		if err != nil {
			return err
		}
		sources, _ := base.Sources() // they are embedded
		for _, s := range sources {
			builtIn[assignment.SuiteName(s.Name)] = s.Path
		}
	}
	hidden, methods := 0, c.Assignment.Manifest.Methods()
	for i, s := range c.Suites {
		again := i > 0 && c.Suites[i-1].Path == s.Path // another method's copy of a shared suite
		name, text, err := path.Join(suitesFolder, strings.TrimPrefix(s.Name, suitesFolder+"/")), s.Text, error(nil)
		switch {
		case again && !c.records():
			continue
		case s.Hidden && c.extent == Public:
			hidden++
			continue
		case !slices.ContainsFunc(s.Methods, func(method string) bool { return slices.Contains(methods, method) }):
			continue
		case c.records():
			text, err = record.Suite(ctx, c.Planner, s)
			if again {
				name = fmt.Sprintf("%s-%d.txtar", strings.TrimSuffix(name, ".txtar"), i)
			}
			for _, check := range record.Private(s) {
				c.private = append(c.private, s.Methods[0]+": "+check)
			}
		case builtIn[assignment.SuiteName(s.Name)] == s.Path && (s.Inherited || len(c.own) == 0):
			delete(builtIn, assignment.SuiteName(s.Name))
			c.kept = append(c.kept, s)
			continue
		case s.Inherited:
			name = path.Join(assignment.InheritedFolder, strings.TrimPrefix(s.Name, assignment.InheritedFolder+"/"))
		}
		if err != nil {
			return err
		}
		for c.files[name].data != nil {
			name = path.Join(path.Dir(name), "more", path.Base(name))
		}
		if text != "" {
			c.kept = append(c.kept, s)
			c.add(name, []byte(text))
		}
	}
	c.drop = slices.Sorted(maps.Keys(builtIn))
	for _, name := range c.Assignment.DroppedChecks() {
		inherited := func(s *suite.Suite) bool {
			return s.Inherited && strings.HasPrefix(name, assignment.SuiteName(s.Name)+"/")
		}
		if !c.records() && slices.ContainsFunc(c.kept, inherited) {
			c.drop = append(c.drop, name)
		}
	}
	if c.private != nil {
		c.Notes = append(c.Notes, "checks left out, since they need the reference to judge an answer: "+strings.Join(c.private, ", "))
	}
	if hidden > 0 {
		c.Notes = append(c.Notes, fmt.Sprintf("hidden suites left out: %d", hidden))
	}
	return nil
}

// addPrograms adds the sources that the assignment supplies and, to a whole copy, its reference.
func (c *copier) addPrograms() error {
	a := c.Assignment
	if err := c.addLanguageFiles(); err != nil {
		return err
	}
	if kind, owner := a.Manifest.Kind(), a.SupportOwner(); owner.Dir != "" && kind.Support != "" {
		if err := c.addFolder(supportFolder, owner.Files, kind.Support, kind.SupportSuffix); err != nil {
			return a.Manifest.Fault(kind.Table+"/support", "%v", err)
		}
	}
	if c.Reference == nil || c.extent != Whole {
		return nil
	}
	return c.addFolder(assignment.ReferenceFolder, a.ReferenceOwner().Files, assignment.ReferencePath(a.Manifest.Reference), "")
}

// addLanguageFiles adds what submissions are built with: the files of the assignment's
// own language, and those of each guest unless the copy inherits them.
func (c *copier) addLanguageFiles() (err error) {
	if packer, ok := launch.Language[target.Packer](c.Assignment.Manifest.Kind().Table); ok {
		if c.packing, err = packer.Pack(c.Assignment); err != nil {
			return err
		}
	}
	for name, data := range c.packing.Files {
		c.add(name, data)
	}
	for _, guest := range launch.Languages[target.Guest]() {
		if files := guest.Files(c.Assignment); files != nil && (c.base == "" || c.hasOwn(guest.Name())) {
			err = errors.Join(err, c.addFolder(guest.Name(), files, ".", ""))
		}
	}
	return err
}

// hasOwn reports whether one of the folders on disk has a path.
func (c *copier) hasOwn(name string) bool {
	return slices.ContainsFunc(c.own, func(l assignment.Layer) bool {
		_, err := fs.Stat(l.Files, name)
		return err == nil
	})
}

// addStarters adds the starters that a copy could not make by itself: those that are written, or taken from the reference.
func (c *copier) addStarters() error {
	for _, language := range scaffold.Languages(c.Assignment) {
		written := c.hasOwn(path.Join(assignment.StarterFolder, language))
		derived := language == c.Assignment.Manifest.Kind().Table && c.records() && c.base == "" && len(c.Assignment.Manifest.Rubrics.Class) > 0
		if !written && !derived {
			continue
		}
		s, err := scaffold.NewStarter(c.Assignment, language)
		if err != nil {
			return err
		}
		for name, text := range s.Files {
			c.add(path.Join(assignment.StarterFolder, language, name), []byte(text))
		}
	}
	return nil
}

var markdownLink = regexp.MustCompile(`\]\(<?([^)\s#>]+)`)

// addHandout joins the folders' handouts, and adds the files that they link to. No other file goes into a copy unasked.
func (c *copier) addHandout() error {
	var texts []string
	secret := []string{assignment.ReferenceFolder, assignment.AcceptedFolder, assignment.RejectedFolder}
	for _, l := range c.own {
		if p := l.Manifest.Reference; p != nil {
			secret = append(secret, assignment.ReferencePath(p))
		}
	}
	for _, l := range slices.Backward(c.own) {
		data, err := fs.ReadFile(l.Files, assignment.HandoutFile)
		if err != nil {
			continue
		}
		texts = append(texts, strings.TrimSpace(engine.DecodeText(data))+"\n")
		for _, link := range markdownLink.FindAllStringSubmatch(texts[len(texts)-1], -1) {
			name, _ := url.PathUnescape(link[1]) // then it names no file
			name = path.Clean(name)
			lower := strings.ToLower(name)
			within := func(folder string) bool {
				return folder == "." || strings.HasPrefix(lower, strings.ToLower(folder)+"/")
			}
			if data, err := fs.ReadFile(l.Files, name); err == nil && !strings.Contains(lower, ".txtar") && lower != assignment.ManifestFile && !slices.ContainsFunc(secret, within) {
				c.add(name, data)
			}
		}
	}
	if c.private != nil {
		texts = append(texts, "## Checks that this copy lacks\n\nThese need the instructor's solution, so only the final grade has them:\n\n- "+
			strings.Join(c.private, "\n- ")+"\n")
	}
	if texts != nil {
		c.add(assignment.HandoutFile, []byte(strings.Join(texts, "\n")))
	}
	return nil
}
