package gradebook

import (
	"errors"
	"fmt"
	"os"

	"github.com/gofrs/flock"

	"github.com/trenta/trenta/grader/internal/files"
)

// The files that are locked. Any error in locking means a disk without locks, as on some clusters, and work goes on.
const (
	// lockFile is held by the run that is writing to the folder.
	lockFile = ".lock"
	// turnFile is held on the way to it. The desk keeps it while it writes, so that a command waits for that, and does not fail.
	turnFile = ".turn"
	// deskLockFile is held for as long as a desk is open.
	deskLockFile = ".desk"
)

var errBusy = errors.New("another trenta is writing")

func (s store) flock(name string) *flock.Flock {
	return flock.New(s.path(name), flock.SetPermissions(0o666))
}

// lock makes the folder, keeps other runs from it, and clears what a killed one left.
// If the work is brief, the next run waits for it.
func (s store) lock(brief bool) (unlock func(), err error) {
	if err := os.MkdirAll(string(s), 0o777); err != nil {
		return nil, fmt.Errorf("cannot make the output folder: %w", err)
	}
	turn, lock := s.flock(turnFile), s.flock(lockFile)
	unlock = func() { _, _ = lock.Unlock(), turn.Unlock() }
	_ = turn.Lock()
	if locked, err := lock.TryLock(); !locked && err == nil {
		unlock()
		return nil, fmt.Errorf("%w to %s; wait for it to end", errBusy, s)
	}
	if !brief {
		_ = turn.Unlock()
	}
	s.removeParts(".", resultsFolder, earlierFolder, backupFolder, "students", "staff")
	return unlock, nil
}

func (s store) removeParts(folders ...string) {
	for _, folder := range folders {
		parts, _ := s.list(folder, files.PartSuffix)
		for _, part := range parts {
			_ = os.Remove(part)
		}
	}
}
