package java

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target"
)

// A submission's folders stand side by side. The data folder holds the files that the working folder starts with.
const classesFolder, workFolder, dataFolder = "classes", "work", "data"

func dataBeside(classes string) string { return filepath.Join(filepath.Dir(classes), dataFolder) }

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
func (l *launcher) startJVM(ctx context.Context, job target.Job, classes, work, mainClass string, moreFlags ...string) (*sandbox.Process, error) {
	installed, err := l.adapter()
	if err != nil {
		return nil, err
	}
	flags := []string{fmt.Sprintf("-Xmx%dm", l.heapMB()), "-XX:-OmitStackTraceInFastThrow", "-Djava.io.tmpdir=" + work}
	if job.Lasting {
		flags = append(flags, "-XX:TieredStopAtLevel=4", "-Xmn16m")
	} else {
		// A short run spends more on touching fresh memory, on deep inlining and on making classes for reflection than they save.
		flags = append(flags, "-Xmn3m", "-XX:C1MaxInlineSize=20", "-XX:C1MaxInlineLevel=3", "-Dsun.reflect.inflationThreshold=2000")
	}
	args := installed.Command(append(flags, moreFlags...)...)
	// The adapter has a loader of its own for the classes, but getSystemResource looks here.
	classPath := []string{args[len(args)-2], classes}
	if mainClass != "" {
		classPath, args[len(args)-1] = append(classPath, l.classPath...), mainClass
	}
	args[len(args)-2] = strings.Join(classPath, string(os.PathListSeparator))
	c := l.Command(job, args, work)
	// A case that loads from a file would otherwise wait for the disk's journal. The adapter fills the folder itself.
	c.Throwaway = mainClass == ""
	c.Read, c.Env = slices.Concat(installed.Readable(), []string{classes, dataBeside(classes)}, l.classPath), installed.Env()
	return sandbox.Start(ctx, c)
}
