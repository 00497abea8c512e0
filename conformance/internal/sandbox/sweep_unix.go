//go:build unix

package sandbox

import (
	"io"
	"path/filepath"
	"time"

	"github.com/trenta/trenta/conformance/internal/snapshot"
)

// sweep asks the supervisor, which alone can reach a private folder in memory.
// The question is the number of processes that there may be, and the answer 1 if all is well.
func (t *tree) sweep(processes int) bool {
	const patience = 10 * time.Second // an unconfined command can stop its supervisor
	answer := []byte{0}
	if _, err := t.lifeline.Write([]byte{byte(processes)}); err != nil || t.swept.SetReadDeadline(time.Now().Add(patience)) != nil {
		return false
	}
	_, _ = t.swept.Read(answer) // then it stays 0
	return answer[0] == 1
}

// serveSweeps answers until the caller closes the lifeline.
func (s *supervisor) serveSweeps(lifeline io.Reader, answers io.Writer) {
	for b := []byte{0}; ; _, _ = answers.Write(b) { // if the caller is dead, the next read tells
		if _, err := io.ReadFull(lifeline, b); err != nil {
			return
		}
		clean := s.living(int(b[0])) <= int(b[0]) && s.restorePrivate()
		b[0] = 0
		if clean {
			b[0] = 1
		}
	}
}

// savePrivate takes the snapshots of HOME and the temporary folders. They hold only the places of mounts.
func (s *supervisor) savePrivate() error {
	for _, name := range s.privateFolders() {
		s.saved = append(s.saved, snapshot.Of(filepath.Join(s.private, name)))
		if err := s.saved[len(s.saved)-1].Take(); err != nil {
			return err
		}
	}
	return nil
}

// restorePrivate reports whether it could put those folders back.
func (s *supervisor) restorePrivate() bool {
	for _, folder := range s.saved {
		if _, err := folder.Restore(); err != nil {
			return false
		}
	}
	return true
}

// privateFolders names what the command can write in the private folder, but for the go command's cache.
func (s *supervisor) privateFolders() []string {
	if s.Features.isolated() {
		return []string{"home", "tmp", "shm"}
	}
	return []string{"home", "tmp"}
}
