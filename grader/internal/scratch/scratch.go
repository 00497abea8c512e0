// Package scratch makes temporary folders that do not outlive a killed run for long.
package scratch

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	prefix   = "trenta-unpacked-"
	lockName = "in-use"
)

// A Dir is a temporary folder, locked for as long as its process lives.
type Dir struct {
	Path string
	lock *flock.Flock
}

// New makes a folder, and removes those of runs that were killed.
func New() (*Dir, error) {
	sweep()
	for {
		path, err := os.MkdirTemp("", prefix)
		if err != nil {
			return nil, fmt.Errorf("cannot make a temporary folder: %w; set TMPDIR to a folder that you can write to", err)
		}
		d := &Dir{Path: path, lock: flock.New(filepath.Join(path, lockName))}
		// A disk without locks still serves: no sweep can lock the folder either.
		_ = d.lock.Lock()
		if _, err := os.Stat(d.lock.Path()); !errors.Is(err, os.ErrNotExist) {
			return d, nil
		}
		// Another run's sweep came between making the folder and locking it.
		d.Remove()
	}
}

// Adopt makes a folder the one in which this process and its children make all their temporary files, so that
// whatever a killed run leaves is swept. If that cannot be done, the work that needs such a file will say why.
func Adopt() (remove func()) {
	d, err := New()
	if err != nil {
		return func() {}
	}
	variable := "TMPDIR"
	if runtime.GOOS == "windows" {
		variable = "TMP"
	}
	_ = os.Setenv(variable, d.Path) // the name is valid
	return func() {
		_ = os.Setenv(variable, filepath.Dir(d.Path))
		d.Remove()
		// A killed run's children may still have been ending when this one began.
		sweep()
	}
}

// Remove deletes the folder. What it cannot delete is left to the next sweep.
func (d *Dir) Remove() {
	if os.RemoveAll(d.Path) != nil {
		// A submission or its build may have made a folder read-only.
		_ = filepath.WalkDir(d.Path, func(path string, e fs.DirEntry, err error) error {
			if err == nil && e.IsDir() {
				_ = os.Chmod(path, 0o700)
			}
			return nil
		})
	}
	_ = d.lock.Unlock()
	// Windows keeps the lock's file until it is closed.
	_ = os.RemoveAll(d.Path)
}

func sweep() {
	entries, _ := os.ReadDir(os.TempDir())
	for _, e := range entries {
		if !e.IsDir() || !strings.HasPrefix(e.Name(), prefix) {
			continue
		}
		path := filepath.Join(os.TempDir(), e.Name())
		d := &Dir{Path: path, lock: flock.New(filepath.Join(path, lockName), flock.SetFlag(os.O_RDWR))}
		free, err := d.lock.TryLock()
		if errors.Is(err, os.ErrNotExist) {
			free = d.abandoned()
		}
		if free {
			d.Remove()
		}
	}
}

// abandoned judges a folder that had no lock. If it is new and empty, its run is about to lock it.
// If it holds anything else first, a killed run's child has made it again.
func (d *Dir) abandoned() bool {
	entries, _ := os.ReadDir(d.Path)
	if _, err := os.Stat(d.lock.Path()); err == nil {
		return false
	}
	info, err := os.Stat(d.Path)
	return err == nil && (len(entries) > 0 || time.Since(info.ModTime()) > time.Minute)
}
