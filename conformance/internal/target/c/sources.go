package c

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c/rewrite"
	"github.com/trenta/trenta/engine"
)

// Sources say where a submission's code is. Their paths start from its folder, and have slashes.
type Sources struct {
	// Folder is where it runs, and where the instructor's files go.
	Folder string
	// Files are compiled, and All are all of its files.
	Files, All []string
	Warnings   []string
}

// ListFiles returns a folder's files, the least deep first, but for hidden ones.
func ListFiles(dir string) (names []string, err error) {
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		switch hidden := strings.HasPrefix(entry.Name(), ".") || slices.Contains([]string{"__MACOSX", "CMakeFiles"}, entry.Name()); {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && entry.Type().IsRegular():
			names = append(names, name)
		}
		return nil
	})
	slices.SortStableFunc(names, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	return names, err
}

// findSources finds the files that some names or patterns stand for, however the work is wrapped.
// One that the support folder has too is the instructor's.
func findSources(dir string, patterns []string, support fs.FS) (s Sources, err error) {
	if s.All, err = ListFiles(dir); err != nil {
		return s, err
	}
	own := slices.DeleteFunc(slices.Clone(s.All), func(name string) bool {
		if support == nil {
			return false
		}
		_, err := fs.Stat(support, path.Base(name))
		return err == nil
	})
	for _, pattern := range patterns {
		base := path.Base(pattern)
		found := filter(own, func(name string) bool { ok, _ := path.Match(base, path.Base(name)); return ok }) // the manifest has been checked
		if len(found) == 0 {
			found = substitute(own, base, len(patterns) == 1)
			for _, name := range found {
				s.Warnings = append(s.Warnings, fmt.Sprintf("there is no %s, so %s is graded in its place", base, name))
			}
		}
		s.Files = append(s.Files, filter(found, func(name string) bool {
			return path.Dir(name) == path.Dir(found[0]) && !slices.Contains(s.Files, name)
		})...)
	}
	if len(s.Files) == 0 {
		others := ""
		if len(s.All) > 0 {
			others = fmt.Sprintf(", only %.200s", strings.Join(s.All, ", "))
		}
		return s, fmt.Errorf("%w: it has no %s%s", target.ErrNoSources, patterns[0], others)
	}
	s.Folder = path.Dir(s.Files[0])
	return s, nil
}

// substitute returns the one file that a browser or a course site may have renamed, or with anyName the only source.
func substitute(names []string, wanted string, anyName bool) []string {
	extension := path.Ext(wanted)
	sources := filter(names, func(name string) bool { return path.Ext(name) == extension })
	renamed := regexp.MustCompile(`(?i)(^|/|\d_)` + regexp.QuoteMeta(strings.TrimSuffix(wanted, extension)) + `(\.c\w*| ?\(\d+\)|-\d+)*\.\w+$`)
	if near := filter(sources, renamed.MatchString); len(near) == 1 {
		return near
	}
	if anyName && len(sources) == 1 {
		return sources
	}
	return nil
}

func filter(names []string, keep func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !keep(name) })
}

// headerFolders returns the first few folders that hold a header.
func (s Sources) headerFolders() (folders []string) {
	const maxFolders = 20
	for _, name := range filter(s.All, manifest.IsHeader) {
		if len(folders) < maxFolders && !slices.Contains(folders, path.Dir(name)) {
			folders = append(folders, path.Dir(name))
		}
	}
	return folders
}

// newBuild finds and reads a submission's code. The instructor's own folder may be empty, if only helpers are called.
func (l *launcher) newBuild(job target.Job) (_ *build, err error) {
	if job.Dir, err = filepath.Abs(job.Dir); err != nil {
		return nil, err
	}
	b := &build{launcher: l, job: job, texts: map[string]string{}, replaced: map[string]string{}, includes: map[string]string{}}
	b.sources, err = l.Find(job.Dir)
	if err != nil && (!job.Trusted || len(b.sources.All) > 0 || !errors.Is(err, target.ErrNoSources)) {
		return nil, err
	}
	for _, name := range slices.Concat(b.sources.Files, filter(b.sources.All, manifest.IsCode)) {
		if err := b.read(name); err != nil {
			return nil, err
		}
	}
	if err := l.overlay(filepath.Join(job.Dir, b.sources.Folder)); err != nil {
		return nil, err
	}
	b.out, err = os.MkdirTemp("", "trenta-c-build-")
	return b, err
}

// read rewrites one of the submission's files in UTF-8, or replaces it if it is a copy of the instructor's header.
func (b *build) read(name string) error {
	if _, done := b.texts[name]; done {
		return nil
	}
	file := filepath.Join(b.job.Dir, name)
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	text := strings.TrimPrefix(string(data), "\uFEFF")
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		text = engine.DecodeText(data)
	}
	text = rewrite.PlainSpaces(text)
	for _, h := range b.Headers {
		if h.Name == path.Base(name) && h.Text != text {
			b.replaced[name], text = text, h.Text
		}
	}
	b.texts[name] = text
	if text == string(data) {
		return nil
	}
	return os.WriteFile(file, []byte(text), 0o600)
}
