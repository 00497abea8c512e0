package gradebook

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/result"
)

// The parts of an output folder.
const (
	manifestFile    = "batch.json"
	resultsFolder   = "results"
	setAsideFolder  = "set-aside"
	gradesFile      = "grades.csv"
	groupsFile      = "students.csv"
	adjustmentsFile = "adjustments.csv"
	earlierFolder   = "earlier"
	manualFile      = "manual.csv"
	changesFile     = "changes.csv"
	rosterFile      = "roster.csv"
)

// errNewer says that a file was written by a later release.
var errNewer = errors.New("use the newer trenta that wrote it")

// A store is the path of an output folder.
type store string

// A manifest says what an output folder is for.
type manifest struct {
	Schema     int    `json:"schema"`
	Assignment string `json:"assignment"`
	Seed       int64  `json:"seed"`
	// Shards are those that were run. It is empty for a whole class.
	Shards []Shard `json:"shards,omitempty"`
	// Unfinished says that a batch is running, or was stopped.
	Unfinished bool `json:"unfinished,omitempty"`
	// Derived says that the results are copies of other folders'.
	Derived bool `json:"derived,omitempty"`
	// Submissions should each have a result.
	Submissions []string `json:"submissions"`
	// Settings are in force. Given has those of each assignment that the folder accepts, as they were when it was
	// last given, and Merged those of the folders that were last merged into it. Only a change in them is followed.
	Settings *settings           `json:"settings,omitempty"`
	Given    map[string]settings `json:"given,omitempty"`
	Merged   *settings           `json:"merged,omitempty"`
}

func (m *manifest) isFor(assignment string) bool {
	_, given := m.Given[assignment]
	return given || assignment == m.Assignment
}

// A stamp changes when a file does.
type stamp struct{ size, modified int64 }

func (s store) stamp(name string) stamp {
	info, err := os.Stat(s.path(name))
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

func (s store) path(names ...string) string {
	return filepath.Join(append([]string{string(s)}, names...)...)
}

func (s store) has(name string) bool {
	_, err := os.Stat(s.path(name))
	return err == nil
}

// others returns the folders that are not this one.
func (s store) others(folders []store) []store {
	return slices.DeleteFunc(slices.Clone(folders), func(f store) bool { return files.Same(string(f), string(s)) })
}

func (s store) resultPath(submission string) string {
	return s.path(resultsFolder, files.Name(submission)+".json")
}

func (s store) setAsidePath(submission string) string {
	return s.path(setAsideFolder, files.Name(submission)+".json")
}

func (s store) hasSetAside(submission string) bool {
	return s.has(filepath.Join(setAsideFolder, files.Name(submission)+".json"))
}

// list returns the paths of a subfolder's files that end in a suffix.
func (s store) list(folder, suffix string) ([]string, error) {
	entries, err := os.ReadDir(s.path(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var paths []string
	for _, e := range entries {
		if strings.HasSuffix(e.Name(), suffix) && !strings.HasPrefix(e.Name(), "._") {
			paths = append(paths, s.path(folder, e.Name()))
		}
	}
	return paths, err
}

// manifest returns nil for a folder without marks. Results alone will do for one.
func (s store) manifest() (*manifest, error) {
	m := &manifest{}
	if err := readVersioned(s.path(manifestFile), m, &m.Schema); !errors.Is(err, fs.ErrNotExist) {
		return m, err
	}
	paths, err := s.list(resultsFolder, ".json")
	if len(paths) == 0 {
		return nil, err
	}
	r, err := readRecord(paths[0])
	if err != nil {
		return nil, err
	}
	return &manifest{Schema: result.Schema, Assignment: r.Assignment, Seed: r.Seed}, nil
}

// claim returns the manifest of a folder that is to be written, or nil if it is
// new. It refuses a folder with the marks of another assignment or seed.
func (s store) claim(assignment string, seed *int64) (*manifest, error) {
	m, err := s.manifest()
	switch {
	case err != nil:
		return nil, err
	case m == nil:
		for _, name := range []string{gradesFile, groupsFile, manualFile, changesFile, "index.html"} {
			if s.has(name) {
				return nil, fmt.Errorf("%s is not trenta's, and would be overwritten; give another --out", s.path(name))
			}
		}
		return nil, nil
	case !m.isFor(assignment):
		return nil, fmt.Errorf("%s holds marks for the assignment %s, not %s; give another --out, "+
			"or for an edition of it first run trenta report --assignment", s, m.Assignment, assignment)
	case seed != nil && m.Seed != *seed:
		return nil, fmt.Errorf("%s holds marks made with seed %d, not %d; keep to that seed, or give another --out", s, m.Seed, *seed)
	}
	return m, s.learnSettings(m)
}

// setAsideOthers takes away the results and pages of all but some submissions.
// It returns the names of the results, which are kept in case they come back.
func (s store) setAsideOthers(submissions []string) ([]string, error) {
	wanted := map[string]bool{}
	for _, name := range submissions {
		wanted[s.resultPath(name)] = true
	}
	paths, err := s.list(resultsFolder, ".json")
	var names []string
	for _, path := range paths {
		if wanted[path] {
			continue
		}
		r, err := readRecord(path)
		if err != nil {
			return nil, err
		}
		if err := s.setAside(path, r.Submission); err != nil {
			return nil, err
		}
		names = append(names, r.Submission)
	}
	return names, err
}

// setAside moves a result that no longer holds, if there is one, and removes its page.
func (s store) setAside(path, submission string) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := os.MkdirAll(s.path(setAsideFolder), 0o777); err != nil {
		return err
	}
	_ = os.Remove(s.path("students", files.Name(submission)+".html"))
	return os.Rename(path, s.setAsidePath(submission))
}
