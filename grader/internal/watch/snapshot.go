package watch

import (
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/trenta/trenta/grader/internal/archive"
)

const (
	// coarsestClock is the longest time in which a file system may give two saves one date.
	coarsestClock = 3 * time.Second
	// largestRead is the size above which a file is known by its size and date alone.
	largestRead = 1 << 20
)

// A snapshot is how the files under a path stand, by their paths. It is never nil, and never changed.
type snapshot map[string]fileState

type fileState struct {
	size, modified int64
	mode           fs.FileMode
	sum            uint32
	// source says that it is a program's source, an archive, or the watched path itself.
	source bool
}

// look takes a snapshot. It reads only sources that are new, changed or recent. What cannot be listed is left out.
func look(path string, before snapshot) snapshot {
	s := snapshot{}
	root, err := filepath.EvalSymlinks(path)
	if err != nil {
		return s
	}
	_ = filepath.WalkDir(root, func(file string, entry fs.DirEntry, err error) error { // grading tells of any trouble
		switch {
		case err != nil:
		case file != root && unwatched(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir():
			if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() {
				s[file] = stateOf(file, info, file == root, before[file])
			}
		}
		return nil
	})
	return s
}

func stateOf(file string, info fs.FileInfo, isRoot bool, old fileState) fileState {
	name := info.Name()
	state := fileState{info.Size(), info.ModTime().UnixNano(), info.Mode(), old.sum, isRoot || archive.IsSource(name) || archive.Stem(name) != name}
	if state.source && state.size <= largestRead && (state != old || time.Since(info.ModTime()).Abs() < coarsestClock) {
		data, _ := os.ReadFile(file) // grading tells of any trouble
		state.sum = crc32.ChecksumIEEE(data)
	}
	return state
}

// unwatched reports whether a name is one that editors and tools use for their own files.
func unwatched(name string) bool {
	return archive.Litter(name) || strings.HasPrefix(name, ".#") || strings.HasSuffix(name, "~") || strings.HasSuffix(name, "#") ||
		slices.Contains([]string{".swp", ".swx", ".swo", ".kate-swp", ".idea", ".vscode", ".venv"}, filepath.Ext(name))
}

func (s snapshot) equal(other snapshot) bool { return maps.Equal(s, other) }

func (s snapshot) sourcesDiffer(other snapshot) bool {
	for _, side := range []snapshot{s, other} {
		for file, state := range side {
			if state.source && s[file] != other[file] {
				return true
			}
		}
	}
	return false
}
