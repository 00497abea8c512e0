// Package conformance owns assignments and their suites, and reaching an
// implementation: it puts a submission through the suites and says which checks
// hold. It knows nothing of marks or colour.
package conformance

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
	"github.com/trenta/trenta/fuzz"
)

//go:embed assignments
var builtIn embed.FS

const (
	manifestName = "assignment.toml"
	defaultPass  = 15
	// mostLayers bounds a chain of extends.
	mostLayers = 8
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

	game     engine.Game // nil for an instructor's own game
	manifest *manifest.Manifest
	library  *script.Library
	pinned   engine.Set // open points
	layers   []layer    // the assignment's own folder, then what it extends
}

// A layer is one folder of an assignment.
type layer struct {
	files    fs.FS
	manifest *manifest.Manifest
	// dir is empty for a built-in, whose shown path is its name.
	dir, shown string
}

// A Scheme says how checks become marks.
type Scheme struct {
	Pass    int
	Scoring string // "partial" or "count"
	// Methods has the methods of every rubric, by name.
	Methods map[string]Weighting
}

// A Weighting is a method's part in a scheme.
type Weighting struct {
	Weight, Require int
	Uncounted       bool
}

// BuiltIn returns the names of the built-in assignments.
func BuiltIn() []string {
	entries, _ := builtIn.ReadDir("assignments") // it is embedded
	var names []string
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

// Load opens a built-in assignment by its name, or a folder by its path. A
// folder that has a built-in's name is written with a path, such as ./pacman.
func Load(nameOrPath string) (*Assignment, error) {
	a := &Assignment{}
	for from, next := "", nameOrPath; next != ""; {
		l, err := openLayer(from, next)
		if err != nil && len(a.layers) > 0 {
			return nil, a.layers[len(a.layers)-1].manifest.Fault("extends", "%v", err)
		} else if err != nil {
			return nil, err
		}
		if a.layers = append(a.layers, l); len(a.layers) > mostLayers {
			return nil, a.layers[0].manifest.Fault("extends", "the assignment extends itself, or more than %d others", mostLayers)
		}
		from, next = l.shown, l.manifest.Extends
	}
	a.manifest = a.layers[len(a.layers)-1].manifest
	for _, l := range slices.Backward(a.layers[:len(a.layers)-1]) {
		a.manifest = l.manifest.Over(a.manifest)
	}
	own := a.layers[0]
	a.Name = cmp.Or(own.manifest.Name, filepath.Base(cmp.Or(own.dir, own.shown)))
	a.manifest.Name = a.Name
	if err := a.resolve(); err != nil {
		return nil, err
	}
	return a, nil
}

// openLayer opens a built-in, or a folder whose path starts from another's.
func openLayer(from, name string) (layer, error) {
	l := layer{shown: name}
	if slices.Contains(BuiltIn(), name) {
		l.files, _ = fs.Sub(builtIn, path.Join("assignments", name)) // the name is valid
	} else {
		if l.shown = filepath.FromSlash(name); !filepath.IsAbs(l.shown) {
			l.shown = filepath.Join(from, l.shown)
		}
		if filepath.Base(l.shown) == manifestName {
			l.shown = filepath.Dir(l.shown)
		}
		var err error
		if l.dir, err = filepath.Abs(l.shown); err != nil {
			return l, err
		}
		l.files = os.DirFS(l.dir)
	}
	data, err := fs.ReadFile(l.files, manifestName)
	if err != nil && !errors.Is(err, fs.ErrPermission) {
		return l, fmt.Errorf("unknown assignment %q: it is not a folder with an %s, and the built-in ones are %s", name, manifestName, strings.Join(BuiltIn(), ", "))
	} else if err != nil {
		return l, err
	}
	if l.manifest, err = manifest.Decode(filepath.Join(l.shown, manifestName), data); err != nil {
		return l, err
	}
	// A reference that was merely not announced must not leave a changed rule unchanged.
	if info, err := fs.Stat(l.files, referenceFolder); err == nil && info.IsDir() && l.manifest.Reference == nil && !l.manifest.Recorded {
		l.manifest.Reference = &manifest.Program{}
	}
	return l, nil
}

// resolve works out what the manifest means.
func (a *Assignment) resolve() (err error) {
	m := a.manifest
	if err := m.Check(); err != nil {
		return err
	}
	var base *engine.Spec
	if m.Game != "" {
		if a.game = games.Named(m.Game); a.game == nil {
			var names []string
			for _, g := range games.All() {
				names = append(names, g.Spec().Name)
			}
			return m.Fault("game", "unknown game %q; the games are %s", m.Game, strings.Join(names, ", "))
		}
		base = a.game.Spec()
	}
	if a.Spec, err = m.Spec(base); err != nil {
		return err
	}
	if a.Pins, a.pinned, err = m.Pinned(a.Spec); err != nil {
		return err
	}
	a.Scheme = Scheme{Pass: *cmp.Or(m.Pass, new(defaultPass)), Scoring: cmp.Or(m.Scoring, "partial"), Methods: map[string]Weighting{}}
	for _, name := range m.Methods() {
		weight, given := m.Weights[name]
		if !given {
			weight = 1
		}
		a.Scheme.Methods[name] = Weighting{Weight: weight, Require: m.Require[name], Uncounted: slices.Contains(m.Uncounted, name)}
	}
	a.library, err = script.NewLibrary(m, a.Spec.Format, func(signature string) bool {
		_, own := a.layers[0].manifest.Java.Ways[signature]
		return !own
	})
	return err
}

// Engine returns the built-in rules, or nil if they are not the assignment's reference.
func (a *Assignment) Engine() engine.Game {
	if a.manifest.Reference != nil || a.manifest.Recorded {
		return nil
	}
	return a.game
}

// Dealer returns a source of legal random configurations.
func (a *Assignment) Dealer(seed int64) (*fuzz.Dealer, error) {
	if a.game == nil && a.manifest.Board == nil {
		return nil, fmt.Errorf("%s has no configurations: its %s has no [board]", a.Name, manifestName)
	}
	return fuzz.NewDealer(a.Spec, a.game, seed), nil
}

// layerWith returns the nearest layer whose own manifest meets a condition.
func (a *Assignment) layerWith(has func(*manifest.Manifest) bool) layer {
	return a.layers[max(0, slices.IndexFunc(a.layers, func(l layer) bool { return has(l.manifest) }))]
}

// dirs returns the assignment's folders on disk.
func (a *Assignment) dirs() (dirs []string) {
	for _, l := range a.layers {
		if l.dir != "" {
			dirs = append(dirs, l.dir)
		}
	}
	return dirs
}
