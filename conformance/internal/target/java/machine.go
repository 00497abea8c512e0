package java

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/adapted"
	"github.com/trenta/trenta/fuzz"
)

// control returns the check that this machine can run a JVM, for the submission whose folders are under root.
func (l *launcher) control(root string) adapted.Control {
	return func(ctx context.Context, ways script.Selection, run fuzz.Run) error {
		empty := foldersIn(filepath.Join(root, "control"))
		defer func() { _ = os.RemoveAll(empty.work) }() // it goes with root at the latest
		if err := empty.make(); err != nil {
			return err
		}
		// It asks for more address space, so that a machine on which a JVM only just starts fails here too.
		const marginMB = 192
		process := &target.Process{Driver: l.Driver(func() (*sandbox.Process, error) {
			return l.startJVM(ctx, target.Job{}, empty, "", fmt.Sprintf("-Xmx%dm", l.heapMB()+marginMB))
		})}
		defer process.Close()
		language := adapted.Language{Name: "Java", Opening: l.opening(empty.classes, empty.data), Token: l.token}
		transcripts, err := adapted.New(l.Assignment, process, language).Run(ctx, ways, []fuzz.Run{run})
		if err != nil || transcripts[0].Fatal() == nil {
			return err
		}
		return fmt.Errorf("this machine cannot run Java, even with no submission: %s; check its memory and ulimit -v\n%s",
			transcripts[0].Fatal().Message, strings.TrimSpace(transcripts[0].Output))
	}
}

// A disk is the one that holds a submission's working folder. If it is full, the submission cannot write its files.
type disk struct {
	work    string
	checked time.Time
}

// check returns an error if the disk is full, unless the submission has filled it. Stop ends the submission's process.
func (d *disk) check(stop func()) error {
	const interval = 20 * time.Millisecond // far longer than a probe takes
	if time.Since(d.checked) < interval {
		return nil
	}
	d.checked = time.Now()
	if d.probe() == nil {
		return nil
	}
	stop()
	if err := errors.Join(os.RemoveAll(d.work), os.Mkdir(d.work, 0o700), d.probe()); err != nil {
		return fmt.Errorf("the temporary folder cannot be written; make room in it, or set TMPDIR: %w", err)
	}
	return nil
}

func (d *disk) probe() error {
	const size = 64 << 10
	name := d.work + ".probe"
	defer func() { _ = os.Remove(name) }() // it goes with the submission at the latest
	return os.WriteFile(name, make([]byte, size), 0o600)
}
