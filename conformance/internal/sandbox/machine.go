package sandbox

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// A command's output can say anything, so it only chooses what to examine. The
// machine is at fault when it is then measured to give less than the limits promise.
var (
	diskSymptom    = regexp.MustCompile(`(?i)no space left on device|quota exceeded|not enough space on the disk|bus error`)
	executeSymptom = regexp.MustCompile(`(?i)permission denied|failed to map segment|operation not permitted`)
	memorySymptom  = regexp.MustCompile(`(?i)out ?of ?memory|insufficient memory|memory exhausted|memoryerror|bad_alloc|\bOOM\b|` +
		`(cannot|could not|failed to|unable to) (allocate|reserve|m?map|create)|memory allocation|pthread_create|new thread`)
)

// minRoom is the free space without which no build can be expected to work.
const minRoom = 1 << 20

// MentionsFullDisk reports whether a command's output complains of a full disk.
func MentionsFullDisk(output string) bool { return diskSymptom.MatchString(output) }

// MachineFault returns an error if the machine is to blame for the failure of
// a process, given what it printed. It waits for the process to end.
func (p *Process) MachineFault(output string) error {
	exit := p.Wait()
	if exit.Limit != "" && exit.Limit != limitFileSize {
		return nil
	}
	if err := p.command.checkRoom(MentionsFullDisk(output)); err != nil {
		return err
	}
	if executeSymptom.MatchString(output) {
		if err := checkExecutable(p.command.Dir); err != nil {
			return err
		}
	}
	return checkResourceLimits(p.command.Limits, exit, output)
}

// MayBeMachineFault reports whether [Process.MachineFault] could blame the machine for an exit status other than 0.
// It does not wait for the process.
func (p *Process) MayBeMachineFault(output string) bool {
	return MentionsFullDisk(output) || executeSymptom.MatchString(output) || memorySymptom.MatchString(output) ||
		p.command.checkRoom(false) != nil
}

// checkRoom counts what the command's folders hold as room that it was given,
// so that it cannot blame the machine by filling them.
func (c Command) checkRoom(complained bool) error {
	if c.Dir == "" || c.Throwaway {
		return nil
	}
	free, err := freeBytes(c.Dir)
	if err != nil {
		return nil // the command may have closed its own folder
	}
	needed := int64(minRoom)
	if complained {
		needed = c.Limits.diskLimit()
		if !canWriteTemp() { // a quota, or no more inodes
			free = 0
		}
	}
	if free >= needed || free+c.heldBytes() >= needed {
		return nil
	}
	return fmt.Errorf("the disk of %s is full, with %d MB free; make room, or set TMPDIR to a folder on another disk",
		os.TempDir(), free>>20)
}

func canWriteTemp() bool {
	f, err := os.CreateTemp("", "trenta-probe-")
	if err != nil {
		return false
	}
	defer func() { _ = os.Remove(f.Name()) }() // nothing to be done about a failure
	_, err = f.Write(make([]byte, minRoom))
	return f.Close() == nil && err == nil
}

func (c Command) heldBytes() (total int64) {
	sizes := map[string]int64{} // the folders may overlap
	for _, dir := range append([]string{c.Dir}, c.Write...) {
		_ = filepath.WalkDir(dir, func(path string, d fs.DirEntry, err error) error {
			if err != nil {
				return nil
			}
			if d.IsDir() {
				_ = os.Chmod(path, 0o700) // the command may have closed it
			} else if info, err := d.Info(); err == nil {
				sizes[path] = allocated(info)
			}
			return nil
		})
	}
	for _, size := range sizes {
		total += size
	}
	return total
}
