package gradebook

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/gradebook/adjust"
	"github.com/trenta/trenta/grader/internal/gradebook/manual"
	"github.com/trenta/trenta/grader/internal/result"
)

// pendingFolder has a file for each entry made at the desk that is not in the tables yet. So an entry needs no lock,
// and takes as long in a class of any size. Every run counts these files, and removes them once it has written
// the tables. It may be killed in between, so counting an entry twice must change nothing.
const pendingFolder = "pending"

// An Entry is one act at the desk. It is stored whole or not at all.
type Entry struct {
	// Edits change cells of manual.csv.
	Edits []manual.Edit `json:"edits,omitempty"`
	// Lines give or withdraw adjustments and comments.
	Lines []adjust.Line `json:"lines,omitempty"`
	// Waivers without a reason are withdrawn.
	Waivers []result.Waiver `json:"waivers,omitempty"`
}

type entryFile struct {
	Schema int `json:"schema"`
	Entry
	path string
}

// pendingEntries are in the order in which they were made.
type pendingEntries []entryFile

// pending must be read before the tables, into which another run may be moving the entries.
func (s store) pending() (entries pendingEntries, err error) {
	paths, err := s.list(pendingFolder, ".json")
	for _, path := range paths {
		e := entryFile{path: path}
		if err := readVersioned(path, &e, &e.Schema); err == nil {
			entries = append(entries, e)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return entries, err
}

// addPending stores an entry under a number that is above the last, even if the clock has gone back.
func (s store) addPending(e Entry, last int64) (number int64, err error) {
	number = max(last+1, time.Now().UnixNano())
	if err := saveJSON(s.path(pendingFolder, fmt.Sprintf("%019d.json", number)), entryFile{Schema: result.Schema, Entry: e}); err != nil {
		return number, err
	}
	files.SyncFolder(s.path(pendingFolder))
	return number, nil
}

// last returns the number of the latest entry, or 0.
func (entries pendingEntries) last() (number int64) {
	for _, e := range entries {
		n, _ := strconv.ParseInt(strings.TrimSuffix(filepath.Base(e.path), ".json"), 10, 64) // another's file counts as 0
		number = max(number, n)
	}
	return number
}

func (entries pendingEntries) edits() (edits []manual.Edit) {
	for _, e := range entries {
		edits = append(edits, e.Edits...)
	}
	return edits
}

func (entries pendingEntries) onLog(log adjust.Log) {
	for _, e := range entries {
		log.Enter(e.Lines)
	}
}

func (entries pendingEntries) onWaivers(all waivers) waivers {
	for _, e := range entries {
		for _, w := range e.Waivers {
			all = all.with(w)
		}
	}
	return all
}

// withoutEdits leaves out the entries that must wait until the sheet is written.
func (entries pendingEntries) withoutEdits() pendingEntries {
	return slices.DeleteFunc(slices.Clone(entries), func(e entryFile) bool { return len(e.Edits) > 0 })
}

// remove takes the oldest first, so that what a killed run leaves is the latest.
func (entries pendingEntries) remove() error {
	for _, e := range entries {
		if err := os.Remove(e.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
