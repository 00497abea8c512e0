package program

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/snapshot"
	"github.com/trenta/trenta/fuzz"
)

// minParallelRuns is the fewest runs that repay copies of the folder, and maxWorkers bounds those.
const minParallelRuns, maxWorkers = 5, 8

// Run implements [target.Target]. Since each step costs a process, the runs are shared among the processors.
func (p *plain) Run(ctx context.Context, _ script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	workers := []*plain{p}
	if len(runs) >= minParallelRuns && !slices.ContainsFunc(runs, func(r fuzz.Run) bool { return r.Fresh }) {
		p.makeOthers()
		workers = p.workers()
	}
	transcripts, errs := make([]fuzz.Transcript, len(runs)), make([]error, len(runs))
	var next atomic.Int64
	var ended atomic.Bool
	var group sync.WaitGroup
	for _, w := range workers {
		group.Go(func() {
			for !ended.Load() {
				i := int(next.Add(1)) - 1
				if i >= len(runs) {
					return
				}
				transcripts[i], errs[i] = w.play(ctx, runs[i])
				if errs[i] != nil || transcripts[i].Fatal() != nil {
					ended.Store(true)
				}
			}
		})
	}
	group.Wait()
	// Runs were taken in order, so all are done up to the first that ended the rest.
	for i := range transcripts {
		if errs[i] != nil {
			return nil, errs[i]
		} else if transcripts[i].Fatal() != nil {
			return transcripts[:i+1], nil
		}
	}
	return transcripts, nil
}

func (p *plain) workers() []*plain { return append([]*plain{p}, p.others...) }

// makeOthers makes the other workers. Each has its own copy of the submission, since a program may write any file in it.
func (p *plain) makeOthers() {
	if p.others != nil {
		return
	}
	p.others = []*plain{}
	wanted := runtime.GOMAXPROCS(0)
	if !p.job.Trusted { // a class waits for its reference
		wanted /= cmp.Or(p.launcher.Options.Jobs, 1)
	}
	folder, _ := filepath.Rel(p.job.Dir, p.dir) // one is inside the other
	for range min(wanted, maxWorkers) - 1 {
		dir, err := copyFolder(p.job.Dir)
		if err != nil {
			break // with fewer workers it is only slower
		}
		other := &plain{launcher: p.launcher, job: p.job, dir: filepath.Join(dir, folder), folder: snapshot.Of(dir), history: p.history}
		other.job.Dir = dir
		if p.resident != nil {
			other.resident = p.launcher.residents.For(other.command(p.launcher.run, 0))
		}
		p.others = append(p.others, other)
	}
}

// copyFolder returns a temporary copy of a folder. Links stay links.
func copyFolder(from string) (string, error) {
	dir, err := os.MkdirTemp("", "trenta-program-")
	if err != nil {
		return "", err
	}
	if err := os.CopyFS(dir, os.DirFS(from)); err != nil {
		_ = os.RemoveAll(dir) // nothing to be done about a failure
		return "", err
	}
	return dir, nil
}

// Close implements [target.Target].
func (p *plain) Close() {
	p.Stop()
	p.folder.Close()
	for _, other := range p.others {
		other.folder.Close()
		_ = os.RemoveAll(other.job.Dir) // nothing to be done about a failure
	}
}
