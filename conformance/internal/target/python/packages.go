package python

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// standardNames are the modules that the standard library has had since Python 3.9, on any system.
// The interpreter is not asked, since an import must be judged alike on every machine.
//
//go:embed stdlib.txt
var standardNames string

func isStandard(name string) bool {
	return strings.HasPrefix(name, "_") || slices.Contains(strings.Fields(standardNames), name)
}

// needsTk reports whether a module of the standard library is one that a system may install apart.
func needsTk(name string) bool { return name == "tkinter" || name == "turtle" }

// Requirements returns what pip must install for an assignment. Its support files, which may be nil, can supply a package.
func Requirements(p manifest.Python, support fs.FS) (requirements []string) {
	if len(p.Install) > 0 {
		return p.Install
	}
	pipNames := map[string]string{"PIL": "pillow", "bs4": "beautifulsoup4", "cv2": "opencv-python-headless",
		"dateutil": "python-dateutil", "skimage": "scikit-image", "sklearn": "scikit-learn", "yaml": "PyYAML"}
	for _, name := range p.Allowed {
		if !isStandard(name) && !exists(support, name) && !exists(support, name+".py") {
			requirements = append(requirements, cmp.Or(pipNames[name], name))
		}
	}
	return requirements
}

func exists(files fs.FS, name string) bool {
	if files == nil {
		return false
	}
	_, err := fs.Stat(files, name)
	return err == nil
}

// isExpected reports whether a submission may count on the machine to have a package.
func (m *modules) isExpected(name string) bool {
	return !m.layout.has(name) && (needsTk(name) || slices.Contains(m.launcher.Assignment.Manifest.Python.Allowed, name))
}

// topImport matches an import that is in no function, also in the text of a notebook.
var topImport = regexp.MustCompile(`(?m)(?:^|"|\\n)(?:import|from) +((\w+)[\w.]*)`)

// allowedImports returns the modules of allowed packages that the sources import at their top. Those can take seconds.
func (m *modules) allowedImports() (names []string) {
	allowed := m.launcher.Assignment.Manifest.Python.Allowed
	for i := 0; i < len(m.layout.sources) && len(allowed) > 0; i++ {
		for _, match := range topImport.FindAllStringSubmatch(m.layout.text(m.layout.sources[i]), -1) {
			if slices.Contains(allowed, match[2]) && !m.layout.has(match[2]) && !slices.Contains(names, match[1]) {
				names = append(names, match[1])
			}
		}
	}
	return names
}

// checkInstalled returns an error if this machine lacks one of some packages. It asks
// an adapter that has no submission, so that a submission cannot cause the error.
func (m *modules) checkInstalled(ctx context.Context, names []string) error {
	for _, name := range names {
		problem, known := m.launcher.importErrors.Load(name)
		if !known {
			t, err := m.runEmpty(ctx, nil, fuzz.Run{Requests: []engine.Request{{Name: "!import", Args: []string{name}}}})
			if err != nil {
				return err
			}
			problem = t.Replies[0].Text
			m.launcher.importErrors.Store(name, problem)
		}
		if problem != "" {
			return fmt.Errorf("the submission uses %s, as the assignment allows, but %s cannot import it (%s); install it, and grade again",
				name, m.launcher.python.path, problem)
		}
	}
	return nil
}

// checkFaults returns an error if a call may have failed because this machine lacks a package.
func (m *modules) checkFaults(ctx context.Context, transcripts []fuzz.Transcript) error {
	for _, t := range transcripts {
		for _, reply := range t.Replies {
			var suspects []string
			switch f := reply.Fault; {
			case f == nil:
			case slices.Contains(f.Classes, "ImportError"):
				suspects = m.expected
			case f.Kind == fuzz.Missing || slices.Contains(f.Classes, "NameError"):
				suspects = m.leftOut
			}
			if err := m.checkInstalled(ctx, suspects); err != nil {
				return err
			}
		}
	}
	return nil
}
