package arduino

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c"
	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
	"github.com/trenta/trenta/engine"
)

// A tab is one .ino file of a sketch.
type tab struct{ name, text string }

func isTab(name string) bool { return strings.EqualFold(path.Ext(name), ".ino") }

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

// readTabs returns a submission's tabs in the Arduino IDE's order.
func readTabs(dir string) (tabs []tab, err error) {
	names, err := c.ListFiles(dir)
	if err != nil {
		return nil, err
	}
	folder := sketchFolder(names)
	for _, name := range names {
		if path.Dir(name) == folder && isTab(name) {
			data, err := os.ReadFile(filepath.Join(dir, name))
			if err != nil {
				return nil, err
			}
			tabs = append(tabs, tab{name, engine.DecodeText(data)})
		}
	}
	slices.SortFunc(tabs, func(a, b tab) int {
		return cmp.Or(a.rank()-b.rank(), strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)))
	})
	return tabs, nil
}

// A sketch is the text of its tabs, one after the other.
type sketch struct {
	text string
	// names and starts have each tab's name, and its offset in the text.
	names  []string
	starts []int
}

func newSketch(tabs []tab) sketch {
	s := sketch{text: "#include <Arduino.h>\n"}
	for _, t := range tabs {
		s.text += lineDirective(t.name, 1)
		s.names, s.starts = append(s.names, t.name), append(s.starts, len(s.text))
		s.text += t.text + "\n\n" // the first may follow a backslash
	}
	return s
}

func lineDirective(name string, line int) string { return fmt.Sprintf("#line %d %q\n", line, name) }

// lineAt returns the directive after which the compiler counts lines as from an offset in one of the tabs.
func (s sketch) lineAt(offset int) string {
	after, _ := slices.BinarySearch(s.starts, offset+1)
	return lineDirective(s.names[after-1], 1+strings.Count(s.text[s.starts[after-1]:offset], "\n"))
}

// joinTabs does what the Arduino IDE does: it writes the tabs as one file, with Arduino.h and with prototypes.
func (u *uno) joinTabs(ctx context.Context, job target.Job) error {
	tabs, err := readTabs(job.Dir)
	if err != nil {
		return err
	}
	s, folder := newSketch(tabs), filepath.Join(job.Dir, path.Dir(tabs[0].name))
	code, err := activeCode(s.text, func(marked string) (string, error) { return u.listIncludes(ctx, job, folder, marked) })
	if err != nil {
		return err
	}
	file := filepath.Join(folder, joinedName)
	return errors.Join(os.RemoveAll(file), os.WriteFile(file, []byte(s.withPrototypes(code)), 0o600))
}
