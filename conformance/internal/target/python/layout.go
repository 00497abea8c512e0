package python

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
)

// A layout says where a submission's modules are. Its paths start from the submission's folder, and have slashes.
type layout struct {
	// sources are all its Python files, the least deep first.
	sources []string
	// files has each module's file, or "".
	files map[string]string
	// folders are those to import from. It runs in the first.
	folders  []string
	warnings []string
}

// findSources lists a folder's Python files, but for those of editors and virtual environments.
func findSources(dir string) (sources []string, err error) {
	files := os.DirFS(dir)
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX"
		if entry.IsDir() {
			if _, err := fs.Stat(files, path.Join(name, "pyvenv.cfg")); err == nil || hidden {
				return fs.SkipDir
			}
		} else if entry.Type().IsRegular() && strings.EqualFold(path.Ext(name), ".py") && !hidden {
			sources = append(sources, name)
		}
		return nil
	})
	slices.SortStableFunc(sources, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	return sources, err
}

// findModules finds each module's file. With anyName, the only file may stand for the only module.
func findModules(sources, modules []string, anyName bool) (*layout, error) {
	l := &layout{sources: sources, files: map[string]string{}}
	for _, module := range modules {
		file, folder := l.find(module)
		if file == "" && anyName && len(modules) == 1 && len(sources) == 1 && !strings.Contains(module, ".") {
			file, folder = sources[0], path.Dir(sources[0])
		}
		if file == "" {
			continue
		}
		if base := path.Base(file); base != path.Base(fileOf(module)) && base != "__init__.py" {
			l.warnings = append(l.warnings, fmt.Sprintf("there is no %s, so %s is graded in its place", fileOf(module), file))
		}
		l.files[module] = file
		if !slices.Contains(l.folders, folder) {
			l.folders = append(l.folders, folder)
		}
	}
	if len(l.files) == 0 {
		found := ""
		if len(sources) > 0 {
			found = fmt.Sprintf(", only %.200s", strings.Join(sources, ", "))
		}
		return nil, fmt.Errorf("%w: it has no %s%s", target.ErrNoSources, fileOf(modules[0]), found)
	}
	return l, nil
}

func fileOf(module string) string { return strings.ReplaceAll(module, ".", "/") + ".py" }

// find returns a module's file and the folder to import it from. Failing its
// own name, it takes the one file that a browser or a course site may have renamed.
func (l *layout) find(module string) (file, folder string) {
	for _, source := range l.sources {
		for _, name := range []string{fileOf(module), strings.TrimSuffix(fileOf(module), ".py") + "/__init__.py"} {
			if before, ok := strings.CutSuffix("/"+source, "/"+name); ok {
				return source, cmp.Or(strings.TrimPrefix(before, "/"), ".")
			}
		}
	}
	renamed := regexp.MustCompile(`(?i)(^|/|\d_)` + regexp.QuoteMeta(module) + `(\.py| ?\(\d+\)|-\d+)*\.py$`)
	near := slices.DeleteFunc(slices.Clone(l.sources), func(source string) bool { return !renamed.MatchString(source) })
	if len(near) != 1 || strings.Contains(module, ".") {
		return "", ""
	}
	return near[0], path.Dir(near[0])
}

// has reports whether a top package is among the sources.
func (l *layout) has(name string) bool {
	return l.files[name] != "" || slices.ContainsFunc(l.sources, func(source string) bool {
		return slices.Contains(strings.Split(strings.TrimSuffix(source, ".py"), "/"), name)
	})
}

var codingLine = regexp.MustCompile(`\A(.*\n)?[ \t\f]*#.*coding[:=]`)

// recode rewrites in UTF-8 each source that an editor saved otherwise without saying so.
func recode(dir string, sources []string) error {
	for _, source := range sources {
		file := filepath.Join(dir, filepath.FromSlash(source))
		data, err := os.ReadFile(file)
		if err == nil && !utf8.Valid(data) && !codingLine.Match(data) {
			err = os.WriteFile(file, []byte(engine.DecodeText(data)), 0o600)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// addSupport notes the files that were laid into the first folder. Ways may name one of them that is listed as a module.
func (l *layout) addSupport(sources []string, support fs.FS, modules []string) {
	l.sources = sources
	for _, module := range modules {
		if _, err := fs.Stat(support, fileOf(module)); err == nil {
			l.files[module] = path.Join(l.folders[0], fileOf(module))
		}
	}
}
