// Package sandbox starts, confines, measures and ends a submission's processes.
// It knows nothing of what they say.
//
// On Unix the running executable is started again as a supervisor, through an
// init function, so the package works in any program that imports it. The
// supervisor confines the command, watches its limits, and kills its whole
// tree when the command or the caller ends. On Windows a job object does that.
package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"
)

// Mode says how much confinement a command must have. The zero value is Auto.
type Mode string

const (
	Auto    Mode = "auto"    // every guard that this machine offers
	Require Mode = "require" // every guard, or an error
	Off     Mode = "off"     // only the limits, and the caller's environment
)

// Limits bound a command's whole tree. Zero means the default.
type Limits struct {
	Memory    int64 // bytes in use; 1 GiB by default
	FileSize  int64 // bytes in one file; 64 MiB by default
	Processes int   // alive at once; 128 by default
}

func (l Limits) withDefaults() Limits {
	const ceiling = 1 << 50 // beyond any machine, and safe to multiply
	return Limits{
		Memory:    min(cmp.Or(l.Memory, 1<<30), ceiling),
		FileSize:  min(cmp.Or(l.FileSize, 64<<20), ceiling),
		Processes: min(cmp.Or(l.Processes, 128), 1<<19),
	}
}

// diskFiles is how many files of the greatest size a command may add.
const diskFiles = 8

// diskLimit is how many bytes a command may add to its folders.
func (l Limits) diskLimit() int64 { return diskFiles * l.FileSize }

// Command describes a program and what it may reach.
type Command struct {
	// Args[0] is looked up on PATH, or relative to Dir if it has a separator.
	Args []string
	// Dir is the working folder, and is writable. If it is empty, a confined
	// command works in its private folder, any other in the caller's.
	Dir string
	// Throwaway says that Dir is empty and that nobody reads it afterwards. The command gets a
	// folder of its own instead: one in memory in its place if it can, and else a new one inside it.
	Throwaway bool
	Write     []string // further writable folders
	Read      []string // further readable files or folders
	// Hide is never readable, even under a system or toolchain folder.
	// Dir, Write and Read win over it.
	Hide   []string
	Env    []string // added to a minimal clean environment
	Limits Limits
	Mode   Mode
	// Trusted says that it is the instructor's own code. It is only for the caller to read back.
	Trusted bool
}

// Usage is a reading of a command's whole tree.
type Usage struct {
	CPU time.Duration // never decreases
	// Idle means that no thread is runnable or in disk wait: the tree sleeps
	// or waits for input, as opposed to being starved by a busy machine.
	Idle bool
	// Blocked means that no thread is runnable, and one is in disk wait.
	Blocked bool
	Known   bool // false where the system cannot tell
}

// Exit says how a command's first process ended.
type Exit struct {
	Code   int    // -1 after a signal
	Signal string // such as "SIGSEGV (segmentation fault)", or ""
	Limit  string // "memory", "processes", "file size" or "disk", if one is known to have ended it
}

const (
	limitMemory    = "memory"
	limitProcesses = "processes"
	limitFileSize  = "file size"
	limitDisk      = "disk"
)

// NotFoundError reports a command that does not exist or is not executable.
// Start returns it as a pointer.
type NotFoundError struct {
	Name   string
	reason string
}

func (e *NotFoundError) Error() string {
	return "command \"" + e.Name + "\" " + cmp.Or(e.reason, "was not found")
}

// ErrSelf reports an attempt to run the trenta binary confined.
var ErrSelf = errors.New("the command is trenta itself, which confinement hides from submissions: add --sandbox off")

// Guard is one protection, and whether this machine offers it.
type Guard struct {
	Name   string // files, network, signals, environment, memory, processes or file-size
	Active bool
	Detail string // how it is done, or why it is missing
}

// offered probes the machine once a process.
var offered = sync.OnceValue(probe)

// Guards reports what this machine really offers.
func Guards() []Guard { return offered().guards() }

func requireAll(guards []Guard) error {
	var missing []string
	for _, g := range guards {
		if !g.Active {
			missing = append(missing, g.Name+" ("+g.Detail+")")
		}
	}
	if missing == nil {
		return nil
	}
	return fmt.Errorf("--sandbox require: this machine lacks these guards: %s; see trenta doctor, or use --sandbox auto",
		strings.Join(missing, ", "))
}
