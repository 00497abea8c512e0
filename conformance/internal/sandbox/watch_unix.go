//go:build unix

package sandbox

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

const (
	watchEvery = 20 * time.Millisecond
	diskEvery  = 100 * time.Millisecond
	// entryCost is the minimum size charged for a file, so that empty ones count.
	entryCost = 4096
)

// watch ends the tree once it passes a limit. Memory is watched rather than
// capped by an rlimit, which counts one process's reservations: that lets a
// tree through, and stops sanitisers and JVMs that use little.
func (s *supervisor) watch(diskAtStart int64) {
	if s.Confined {
		go s.watchDisk(diskAtStart)
	}
	for range time.Tick(watchEvery) {
		if limit := s.passedLimit(); limit != "" {
			s.stop(limit)
		}
	}
}

func (s *supervisor) watchDisk(atStart int64) {
	for pause := diskEvery; ; {
		time.Sleep(pause)
		began := time.Now()
		if s.diskUse()+s.unlinkedBytes()-atStart > s.Limits.diskLimit() {
			s.stop(limitDisk)
		}
		pause = min(max(diskEvery, 20*time.Since(began)), 10*diskEvery)
	}
}

func (s *supervisor) stop(limit string) {
	s.limit.CompareAndSwap(nil, &limit)
	s.killAll()
}

// diskUse adds up the writable folders. A private folder in memory has a size
// of its own.
func (s *supervisor) diskUse() int64 {
	if !s.Confined {
		return 0
	}
	var total int64
	add := func(_ string, d fs.DirEntry, err error) error {
		if err != nil {
			return nil
		}
		if info, err := d.Info(); err == nil {
			total += allocated(info)
		}
		return nil
	}
	for _, g := range s.View.Grants {
		if g.Write {
			_ = filepath.WalkDir(g.Path, add)
		}
	}
	if !s.Features.isolated() {
		_ = filepath.WalkDir(s.private, add)
	}
	return total
}

func allocated(info os.FileInfo) int64 {
	if st, ok := info.Sys().(*syscall.Stat_t); ok {
		return max(st.Blocks*512, entryCost)
	}
	return max(info.Size(), entryCost)
}
