// Package assignment loads an assignment folder with those that it extends,
// and reads and validates its suites and its handout.
package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
	"github.com/trenta/trenta/fuzz"
)

const (
	// ManifestFile describes an assignment.
	ManifestFile = "assignment.toml"
	defaultPass  = 15
	// maxLayers bounds a chain of extends.
	maxLayers = 8
)

// An Assignment is a loaded assignment folder, with those that it extends.
type Assignment struct {
	Name string
	// Scheme may be changed before grading.
	Scheme Scheme
	// Spec describes the game, in this assignment's spelling.
	Spec *engine.Spec
	// Pins has the choices that the instructor fixed.
	Pins engine.Reading

	Game     engine.Game // nil for an instructor's own game
	Manifest *manifest.Manifest
	Library  *script.Library
	Pinned   engine.Set // open points
	// BuiltIn has a folder for each built-in assignment.
	BuiltIn fs.FS
	Layers  []Layer // the assignment's own folder, then what it extends
}

// A Layer is one folder of an assignment.
type Layer struct {
	Files    fs.FS
	Manifest *manifest.Manifest
	// Shown is the path that messages give. For a built-in that is its name, and Dir is empty.
	Dir, Shown string
}

// A Scheme says how checks become marks.
type Scheme struct {
	Pass    int
	Scoring string // "partial" or "count"
	// Methods has the methods of every rubric, by name.
	Methods map[string]Weighting

	// ManualShare is the percentage of a class's final marks that a person gives, by the Criteria.
	ManualShare int
	// OnlyPassed says that only work which passes the automatic test is marked by hand.
	OnlyPassed bool
	Criteria   []manifest.Criterion
	// HandIn has the rules for handing in.
	HandIn []manifest.HandInRule
}

// A Weighting is a method's part in a scheme.
type Weighting struct {
	Weight, Require int
	Uncounted       bool
}

// Names lists the built-in assignments.
func Names(builtIn fs.FS) (names []string) {
	entries, _ := fs.ReadDir(builtIn, ".") // they are embedded
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

// Load opens a built-in assignment by its name, or a folder by its path. A
// folder that has a built-in's name is written with a path, such as ./pacman.
func Load(builtIn fs.FS, nameOrPath string) (*Assignment, error) {
	a := &Assignment{BuiltIn: builtIn}
	for from, next := "", nameOrPath; next != ""; {
		l, err := openLayer(builtIn, from, next)
		if err != nil && len(a.Layers) > 0 {
			return nil, a.Layers[len(a.Layers)-1].Manifest.Fault("extends", "%v", err)
		} else if err != nil {
			return nil, err
		}
		a.Layers = append(a.Layers, l)
		if len(a.Layers) > maxLayers {
			return nil, a.Layers[0].Manifest.Fault("extends", "the assignment extends itself, or more than %d others", maxLayers)
		}
		from, next = l.Shown, l.Manifest.Extends
	}
	a.Manifest = a.Layers[len(a.Layers)-1].Manifest
	for _, l := range slices.Backward(a.Layers[:len(a.Layers)-1]) {
		a.Manifest = l.Manifest.Over(a.Manifest)
	}
	own := a.Layers[0]
	a.Name = cmp.Or(own.Manifest.Name, filepath.Base(cmp.Or(own.Dir, own.Shown)))
	a.Manifest.Name = a.Name
	if err := a.resolve(); err != nil {
		return nil, err
	}
	return a, nil
}

// openLayer opens a built-in, or a folder whose path starts from another's.
func openLayer(builtIn fs.FS, from, name string) (Layer, error) {
	l := Layer{Shown: name}
	if slices.Contains(Names(builtIn), name) {
		l.Files, _ = fs.Sub(builtIn, name) // the name is valid
	} else {
		l.Shown = filepath.FromSlash(name)
		if !filepath.IsAbs(l.Shown) {
			l.Shown = filepath.Join(from, l.Shown)
		}
		if filepath.Base(l.Shown) == ManifestFile {
			l.Shown = filepath.Dir(l.Shown)
		}
		var err error
		if l.Dir, err = filepath.Abs(l.Shown); err != nil {
			return l, err
		}
		l.Files = os.DirFS(l.Dir)
	}
	data, err := fs.ReadFile(l.Files, ManifestFile)
	if err != nil && !errors.Is(err, fs.ErrPermission) {
		return l, fmt.Errorf("unknown assignment %q: it is not a folder with an %s, and the built-in ones are %s", name, ManifestFile, strings.Join(Names(builtIn), ", "))
	} else if err != nil {
		return l, err
	}
	if l.Manifest, err = manifest.Decode(filepath.Join(l.Shown, ManifestFile), data); err != nil {
		return l, err
	}
	// A reference that was merely not announced must not leave a changed rule unchanged.
	if info, err := fs.Stat(l.Files, ReferenceFolder); err == nil && info.IsDir() && l.Manifest.Reference == nil && !l.Manifest.Recorded {
		l.Manifest.Reference = &manifest.Program{}
	}
	return l, nil
}

// resolve works out what the manifest means.
func (a *Assignment) resolve() (err error) {
	m := a.Manifest
	if err := m.Check(); err != nil {
		return err
	}
	var base *engine.Spec
	if m.Game != "" {
		a.Game = games.Named(m.Game)
		if a.Game == nil {
			var names []string
			for _, g := range games.All() {
				names = append(names, g.Spec().Name)
			}
			return m.Fault("game", "unknown game %q; the games are %s", m.Game, strings.Join(names, ", "))
		}
		base = a.Game.Spec()
	}
	if a.Spec, err = m.Spec(base); err != nil {
		return err
	}
	if a.Pins, a.Pinned, err = m.Pinned(a.Spec); err != nil {
		return err
	}
	a.Scheme = Scheme{Pass: *cmp.Or(m.Pass, new(defaultPass)), Scoring: cmp.Or(m.Scoring, "partial"), Methods: map[string]Weighting{}}
	a.Scheme.ManualShare, a.Scheme.OnlyPassed, a.Scheme.Criteria = m.Manual.InForce()
	a.Scheme.HandIn = m.HandIn
	for _, name := range m.Methods() {
		weight, given := m.Weights[name]
		if !given {
			weight = 1
		}
		a.Scheme.Methods[name] = Weighting{Weight: weight, Require: m.Require[name], Uncounted: slices.Contains(m.Uncounted, name)}
	}
	var header script.Header
	if header.Arity, err = a.nativeFunctions(); err != nil {
		return err
	}
	if header.Uses, err = a.nativeUses(); err != nil {
		return err
	}
	a.Library, err = script.NewLibrary(m, a.Spec.Format, header, func(signature string) bool {
		_, own := a.Layers[0].Manifest.Kind().Ways[signature]
		return !own
	})
	return err
}

// Engine returns the built-in rules, or nil if they are not the assignment's reference.
func (a *Assignment) Engine() engine.Game {
	if a.Manifest.Reference != nil || a.Manifest.Recorded {
		return nil
	}
	return a.Game
}

// Dealer returns a source of legal random configurations.
func (a *Assignment) Dealer(seed int64) (*fuzz.Dealer, error) {
	if a.Game == nil && a.Manifest.Board == nil {
		return nil, fmt.Errorf("%s has no configurations: its %s has no [board]", a.Name, ManifestFile)
	}
	return fuzz.NewDealer(a.Spec, a.Game, seed), nil
}

// LayerWith returns the nearest layer whose own manifest meets a condition.
func (a *Assignment) LayerWith(has func(*manifest.Manifest) bool) Layer {
	return a.Layers[max(0, slices.IndexFunc(a.Layers, func(l Layer) bool { return has(l.Manifest) }))]
}

// Dirs returns the assignment's folders on disk.
func (a *Assignment) Dirs() (dirs []string) {
	for _, l := range a.Layers {
		if l.Dir != "" {
			dirs = append(dirs, l.Dir)
		}
	}
	return dirs
}
