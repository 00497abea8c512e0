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

// A layout says where a submission's modules are. Its paths start from dir, the submission's folder, and have slashes.
type layout struct {
	dir string
	// sources are all its Python files and notebooks, the least deep first.
	sources []string
	// files has each module's file, or "".
	files map[string]string
	// folders are those to import from.
	folders []string
	// home is the folder in which the student runs the program.
	home     string
	warnings []string
	// unreadable says why a module's notebook cannot be read.
	unreadable string
}

// findSources lists a folder's Python files and notebooks, but for those of editors and virtual environments.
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
		} else if entry.Type().IsRegular() && (strings.EqualFold(path.Ext(name), ".py") || isNotebook(name)) && !hidden {
			sources = append(sources, name)
		}
		return nil
	})
	slices.SortStableFunc(sources, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	return sources, err
}

// findModules finds each module's file, and returns an error if there is none at all.
func (l *layout) findModules(modules []string) error {
	for _, module := range modules {
		if file, folder := l.find(module); file != "" {
			l.add(module, file, folder)
		}
	}
	if len(l.files) > 0 {
		return nil
	}
	found := ""
	if len(l.sources) > 0 {
		found = fmt.Sprintf(", only %.200s", strings.Join(l.sources, ", "))
	}
	return fmt.Errorf("%w: it has no %s%s", target.ErrNoSources, fileOf(modules[0]), found)
}

// findByContent lets a file of any name stand for the only module, if it is the only file, the only one that is
// no notebook, or before that the only one that defines something in the rubric. Otherwise it returns notFound.
func (l *layout) findByContent(modules, rubric []string, notFound error) error {
	defining := slices.DeleteFunc(slices.Clone(l.sources), func(source string) bool {
		text := l.text(source)
		return !slices.ContainsFunc(rubric, func(method string) bool {
			_, name := cutLast(method)
			return name != "__init__" && strings.Contains(text, "def "+name+"(")
		})
	})
	for _, candidates := range [][]string{defining, slices.DeleteFunc(slices.Clone(l.sources), isNotebook), l.sources} {
		if len(candidates) == 1 && len(modules) == 1 && !strings.Contains(modules[0], ".") {
			l.add(modules[0], candidates[0], path.Dir(candidates[0]))
			return nil
		}
	}
	return notFound
}

func (l *layout) add(module, file, folder string) {
	if !slices.ContainsFunc(namesOf(module), func(name string) bool { return strings.HasSuffix("/"+file, "/"+name) }) {
		l.warnings = append(l.warnings, fmt.Sprintf("there is no %s, so %s is graded in its place", fileOf(module), file))
	}
	l.files[module] = file
	if !slices.Contains(l.folders, folder) {
		l.folders = append(l.folders, folder)
	}
}

// text returns the content of a source, which is empty if it cannot be read.
func (l *layout) text(source string) string {
	data, _ := os.ReadFile(filepath.Join(l.dir, filepath.FromSlash(source))) // convert reports that
	return engine.DecodeText(data)
}

// namesOf returns the names that a module's file may have.
func namesOf(module string) []string {
	stem := strings.ReplaceAll(module, ".", "/")
	return []string{stem + ".py", stem + "/__init__.py", stem + ".ipynb"}
}

func fileOf(module string) string { return namesOf(module)[0] }

// find returns a module's file and the folder to import it from. Failing its own name, it takes
// the one file that a browser or a course site may have renamed. A notebook comes last.
func (l *layout) find(module string) (file, folder string) {
	renamed := regexp.MustCompile(`(?i)(^|/|\d_|copy of )` + regexp.QuoteMeta(module) + `(\.py| ?\(\d+\)|-\d+)*\.(py|ipynb)$`)
	for _, notebooks := range []bool{false, true} {
		sources := slices.DeleteFunc(slices.Clone(l.sources), func(source string) bool { return isNotebook(source) != notebooks })
		for _, source := range sources {
			for _, name := range namesOf(module) {
				if before, ok := strings.CutSuffix("/"+source, "/"+name); ok {
					return source, cmp.Or(strings.TrimPrefix(before, "/"), ".")
				}
			}
		}
		near := slices.DeleteFunc(sources, func(source string) bool { return !renamed.MatchString(source) })
		if len(near) == 1 && !strings.Contains(module, ".") {
			return near[0], path.Dir(near[0])
		}
	}
	return "", ""
}

// findHome returns the folder of the first module, or
// the one that holds its package if the module's imports show that it is part of one.
func (l *layout) findHome() string {
	folder := l.folders[0]
	packageImport := regexp.MustCompile(`(?m)^\s*(from\s+\.|(from|import)\s+(\w+\.)*` + regexp.QuoteMeta(path.Base(folder)) + `[.\s])`)
	for _, file := range l.files {
		if path.Dir(file) == l.folders[0] && packageImport.MatchString(l.text(file)) {
			folder = path.Dir(l.folders[0])
		}
	}
	for folder != l.folders[0] && folder != "." && slices.Contains(l.sources, folder+"/__init__.py") {
		folder = path.Dir(folder)
	}
	return folder
}

// moduleOf returns the name by which a file is imported beside the first module.
func (l *layout) moduleOf(file string) string {
	for module, own := range l.files {
		if own == file {
			return module
		}
	}
	return dotted(strings.TrimSuffix(strings.TrimSuffix(file, ".py"), "/__init__"), l.folders[0])
}

// dotted writes a path as a module's name, from a folder above it.
func dotted(name, folder string) string {
	return strings.ReplaceAll(strings.TrimPrefix(name, folder+"/"), "/", ".")
}

// has reports whether a top package is among the sources.
func (l *layout) has(name string) bool {
	return l.files[name] != "" || slices.ContainsFunc(l.sources, func(source string) bool {
		return slices.Contains(strings.Split(strings.TrimSuffix(source, ".py"), "/"), name)
	})
}

var codingLine = regexp.MustCompile(`\A(.*\n)?[ \t\f]*#.*coding[:=]`)

// convert splits the modules' notebooks, and rewrites in UTF-8 each source that an editor saved otherwise without saying so.
func (l *layout) convert() error {
	for _, source := range l.sources {
		file := filepath.Join(l.dir, filepath.FromSlash(source))
		if !isNotebook(source) {
			if err := recode(file); err != nil {
				return err
			}
		} else if l.files[l.moduleOf(source)] == source {
			problem, err := splitNotebook(file)
			if err != nil {
				return err
			} else if problem != "" {
				l.unreadable = source + ": " + problem
			}
		}
	}
	return nil
}

func recode(file string) error {
	data, err := os.ReadFile(file)
	if err != nil || utf8.Valid(data) || codingLine.Match(data) {
		return err
	}
	return os.WriteFile(file, []byte(engine.DecodeText(data)), 0o600)
}

// addSupport notes the files that were laid into the first folder. Ways may name one of them that is listed as a module.
func (l *layout) addSupport(sources []string, support fs.FS, modules []string) {
	l.sources = sources
	for _, module := range modules {
		if exists(support, fileOf(module)) {
			l.files[module] = path.Join(l.folders[0], fileOf(module))
		}
	}
}
