//go:build unix

package sandbox

import (
	"io"
	"path/filepath"
	"time"

	"github.com/trenta/trenta/conformance/internal/snapshot"
)

// The answers to a sweep.
const (
	notClean byte = iota
	wasClean
	madeClean
)

// sweep asks the supervisor, which alone can reach a private folder in memory.
// The question is one byte, the number of processes that there may be.
func (t *tree) sweep(processes int) (changed, clean bool) {
	const patience = 10 * time.Second // an unconfined command can stop its supervisor
	answer := []byte{notClean}
	_, err := t.lifeline.Write([]byte{byte(processes)})
	if err == nil {
		err = t.swept.SetReadDeadline(time.Now().Add(patience))
	}
	if err == nil {
		_, _ = t.swept.Read(answer) // then it stays as it is
	}
	return answer[0] == madeClean, answer[0] != notClean
}

// serveSweeps answers until the caller closes the lifeline.
func (s *supervisor) serveSweeps(lifeline io.Reader, answers io.Writer) {
	for question := []byte{0}; ; {
		if _, err := io.ReadFull(lifeline, question); err != nil {
			return
		}
		_, _ = answers.Write([]byte{s.sweep(int(question[0]))}) // if the caller is dead, the next read tells
	}
}

func (s *supervisor) sweep(processes int) byte {
	if s.living(processes) > processes {
		return notClean
	}
	answer := wasClean
	for _, folder := range s.saved {
		if changed, err := folder.Restore(); err != nil {
			return notClean
		} else if changed {
			answer = madeClean
		}
	}
	return answer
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

// privateFolders names what the command can write in the private folder, but for the go command's cache.
func (s *supervisor) privateFolders() []string {
	if s.Features.isolated() {
		return []string{"home", "tmp", "shm"}
	}
	return []string{"home", "tmp"}
}
