// Package arduino owns Arduino sketches. A sketch is built as C++ against the stand-ins in the folder
// core, and the code in the assignment's folder arduino answers the protocol's requests with it.
package arduino

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c"
	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
	"github.com/trenta/trenta/engine"
)

//go:embed core
var coreFiles embed.FS

// A launcher builds the submissions that have a sketch, and leaves the others to the assignment's own kind.
type launcher struct {
	ctx      context.Context
	host     target.Host
	settings c.Settings
	usual    target.Launcher
	// usualErr is why there is no usual launcher. A machine that grades only sketches needs none.
	usualErr error

	lock     sync.Mutex
	sketches target.Launcher // nil until there is a sketch
}

// Beside returns a launcher for sketches, and for whatever the launcher that newUsual makes takes.
func Beside(ctx context.Context, host target.Host, newUsual func(context.Context, target.Host) (target.Launcher, error)) (target.Launcher, error) {
	core, _ := fs.Sub(coreFiles, "core") // the name is valid
	files := host.Assignment.SketchFiles()
	headers, err := assignment.HeadersIn(files)
	if err != nil {
		return nil, err
	}
	l := &launcher{ctx: ctx, host: host, settings: c.Settings{Headers: headers, Support: []fs.FS{core, files}, Cpp: true,
		Flags: []string{"-fpermissive"}, Find: joinSketch, Protocol: true}}
	l.usual, l.usualErr = newUsual(ctx, host)
	return l, nil
}

func (l *launcher) Launch(ctx context.Context, job target.Job) (*target.Submission, error) {
	names, err := c.ListFiles(job.Dir)
	if err != nil {
		return nil, err
	}
	launcher, err := l.usual, l.usualErr
	// Beside a program of the usual kind, a sketch is only what it was ported from.
	if slices.ContainsFunc(names, isTab) && !slices.ContainsFunc(names, l.host.Assignment.Manifest.Kind().Owns) {
		launcher, err = l.sketchLauncher()
	}
	if err != nil {
		return nil, err
	}
	return launcher.Launch(ctx, job)
}

func (l *launcher) sketchLauncher() (_ target.Launcher, err error) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.sketches == nil {
		l.sketches, err = c.New(l.ctx, l.host, l.settings)
	}
	return l.sketches, err
}

// Warm implements [target.Warmer].
func (l *launcher) Warm() {
	if w, ok := l.usual.(target.Warmer); ok && l.usualErr == nil {
		w.Warm()
	}
}

// Identify implements [target.Identifier].
func (l *launcher) Identify() (identity target.Identity) {
	if identifier, ok := l.usual.(target.Identifier); ok && l.usualErr == nil {
		identity = identifier.Identify()
	}
	// A built-in's files change only with trenta itself.
	if a := l.host.Assignment; slices.ContainsFunc(a.Dirs(), func(dir string) bool {
		_, err := os.Stat(filepath.Join(dir, assignment.SketchFolder))
		return err == nil
	}) {
		identity.Inputs += l.settings.Identify("c++").Inputs
	}
	identity.Toolchain = strings.TrimSpace(identity.Toolchain + " " + target.ProgramStamp("c++"))
	return identity
}

func (l *launcher) Close() {
	if l.usualErr == nil {
		l.usual.Close()
	}
	if l.sketches != nil {
		l.sketches.Close()
	}
}

func isTab(name string) bool { return strings.EqualFold(path.Ext(name), ".ino") }

// joinSketch writes a sketch's tabs as one C++ file, and returns that with the sketch's other sources.
func joinSketch(dir string) (s c.Sources, err error) {
	if s.All, err = c.ListFiles(dir); err != nil {
		return s, err
	}
	s.Folder = path.Dir(s.All[slices.IndexFunc(s.All, isTab)])
	joined := path.Join(s.Folder, "sketch.ino.cpp")
	var tabs []tab
	for _, name := range s.All {
		switch own := path.Dir(name) == s.Folder; {
		case own && isTab(name):
			data, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				return s, err
			}
			tabs = append(tabs, tab{name, engine.DecodeText(data)})
		case (own || strings.HasPrefix(name, path.Join(s.Folder, "src")+"/")) && slices.Contains([]string{".c", ".cpp"}, path.Ext(name)) &&
			!strings.HasSuffix(name, ".ino.cpp"):
			s.Files = append(s.Files, name)
		}
	}
	s.Files = append([]string{joined}, s.Files...)
	if err := os.RemoveAll(filepath.Join(dir, joined)); err != nil {
		return s, err
	}
	return s, os.WriteFile(filepath.Join(dir, joined), []byte(preprocess(tabs)), 0o600)
}

// A tab is one file of a sketch.
type tab struct{ name, text string }

// rank puts the main tab first. It has its folder's name, or failing that the function setup.
func (t tab) rank() int {
	switch {
	case strings.TrimSuffix(path.Base(t.name), path.Ext(t.name)) == path.Base(path.Dir(t.name)):
		return 0
	case slices.ContainsFunc(cheader.Scan(t.text), func(f cheader.Function) bool { return f.Name == "setup" && f.Defined }):
		return 1
	}
	return 2
}

func lineDirective(name string, line int) string { return fmt.Sprintf("#line %d %q\n", line, name) }

// preprocess does what the Arduino IDE does: it joins the tabs, includes Arduino.h, and puts
// a prototype of each function that has none before the first one that is defined.
func preprocess(tabs []tab) string {
	slices.SortFunc(tabs, func(a, b tab) int {
		return cmp.Or(a.rank()-b.rank(), strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)))
	})
	declared := map[string]bool{}
	var prototypes, before, after string
	for _, t := range tabs {
		split := len(t.text)
		for _, f := range cheader.Scan(t.text) {
			key := fmt.Sprint(f.Name, len(f.Params))
			if f.Defined && !f.HasDefaults && !declared[key] {
				prototypes += lineDirective(t.name, 1+strings.Count(t.text[:f.Offset], "\n")) + f.Head() + ";\n"
			}
			if f.Defined {
				split = min(split, f.Offset)
			} else {
				declared[key] = true
			}
		}
		if after != "" {
			split = 0
		}
		before += lineDirective(t.name, 1) + t.text[:split] + "\n"
		if split < len(t.text) {
			after += lineDirective(t.name, 1+strings.Count(t.text[:split], "\n")) + t.text[split:] + "\n"
		}
	}
	return "#include <Arduino.h>\n" + before + prototypes + after
}
