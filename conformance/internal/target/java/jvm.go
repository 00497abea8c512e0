package java

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target"
)

// folders are those of one JVM.
type folders struct {
	// readOnly holds the compiled classes, their copies with probes and with stand-ins, and the data that work starts with.
	readOnly, classes, traced, standIns, data string
	work                                      string
}

func foldersIn(root string) folders {
	readOnly := filepath.Join(root, "built")
	return folders{readOnly: readOnly, classes: filepath.Join(readOnly, "classes"), traced: filepath.Join(readOnly, "traced"),
		standIns: filepath.Join(readOnly, "standins"), data: filepath.Join(readOnly, "data"), work: filepath.Join(root, "work")}
}

func (f folders) make() error {
	return errors.Join(os.MkdirAll(f.classes, 0o700), os.MkdirAll(f.data, 0o700), os.MkdirAll(f.work, 0o700))
}

// heapMB leaves most of the limit on memory to the JVM itself.
func (l *launcher) heapMB() int {
	return max(cmp.Or(l.Assignment.Manifest.Limits.MemoryMB, 1024)/4, 32)
}

// maxDataBytes keeps the working folder quick to fill, and each file within the limit on a file's size.
func (l *launcher) maxDataBytes() int64 {
	const maxMB = 16
	return int64(min(cmp.Or(l.Assignment.Manifest.Limits.FileMB, maxMB), maxMB)) << 20
}

// startJVM starts the adapter, or else the given main class.
func (l *launcher) startJVM(ctx context.Context, job target.Job, dirs folders, mainClass string, moreFlags ...string) (*sandbox.Process, error) {
	installed, err := l.adapter()
	if err != nil {
		return nil, err
	}
	flags := []string{fmt.Sprintf("-Xmx%dm", l.heapMB()), "-XX:-OmitStackTraceInFastThrow", "-Djava.io.tmpdir=."}
	if job.Lasting {
		flags = append(flags, "-XX:TieredStopAtLevel=4", "-Xmn16m")
	} else {
		// A short run spends more on touching fresh memory, on deep inlining and on making classes for reflection than they save.
		// A second thread of C1 would take the core on which the grader runs.
		flags = append(flags, "-Xmn8m", "-XX:+UseTransparentHugePages", "-XX:C1MaxInlineSize=20", "-XX:C1MaxInlineLevel=3",
			"-Dsun.reflect.inflationThreshold=2000", "-XX:CompileThresholdScaling=0.5", "-XX:CICompilerCount=1")
	}
	args := installed.Command(append(flags, moreFlags...)...)
	// The adapter has a loader of its own for the classes, but getSystemResource looks here.
	classPath := []string{args[len(args)-2], dirs.classes}
	if mainClass != "" {
		classPath, args[len(args)-1] = append(classPath, l.classPath...), mainClass
	}
	args[len(args)-2] = strings.Join(classPath, string(os.PathListSeparator))
	c := l.Command(job, args, dirs.work)
	// A case that loads from a file would otherwise wait for the disk's journal. The adapter fills the folder itself.
	c.Throwaway = mainClass == ""
	c.Read, c.Env = slices.Concat(installed.Readable(), []string{dirs.readOnly}, l.classPath), installed.Env()
	return sandbox.Start(ctx, c)
}
