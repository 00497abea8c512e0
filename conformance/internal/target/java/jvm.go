package java

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/target"
)

// startJVM starts the adapter, or else the given main class.
func (l *launcher) startJVM(ctx context.Context, job target.Job, classes, work, mainClass string) (*sandbox.Process, error) {
	installed, err := l.adapter()
	if err != nil {
		return nil, err
	}
	heap := cmp.Or(l.Assignment.Manifest.Limits.MemoryMB, 1024) / 4
	flags := []string{fmt.Sprintf("-Xmx%dm", max(heap, 32)), "-XX:-OmitStackTraceInFastThrow", "-Djava.io.tmpdir=" + work}
	if job.Lasting {
		flags = append(flags, "-XX:TieredStopAtLevel=4", "-Xmn16m")
	} else {
		// A short run spends more on touching fresh memory, on deep inlining and on making classes for reflection than they save.
		flags = append(flags, "-Xmn3m", "-XX:C1MaxInlineSize=20", "-XX:C1MaxInlineLevel=3", "-Dsun.reflect.inflationThreshold=2000")
	}
	args := installed.Command(flags...)
	if mainClass != "" {
		args[len(args)-2] = strings.Join(slices.Concat(args[len(args)-2:len(args)-1], []string{classes}, l.classPath), string(os.PathListSeparator))
		args[len(args)-1] = mainClass
	}
	c := l.Command(job, args, work)
	c.Throwaway = true // a case that loads from a file would otherwise wait for the disk's journal
	c.Read, c.Env = slices.Concat(installed.Readable(), []string{classes}, l.classPath), installed.Env()
	return sandbox.Start(ctx, c)
}
