package grader

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/archive"
)

// A watchRun is a watch in the background.
type watchRun struct {
	testing.TB
	rounds chan Round
	// resume lets the watch go on from the round that it last showed.
	resume chan struct{}
}

func startWatch(t testing.TB, g *Grader, path string) *watchRun {
	ctx, cancel := context.WithCancel(context.Background())
	w, ended := &watchRun{t, make(chan Round, 100), make(chan struct{}, 100)}, make(chan error)
	go func() {
		ended <- g.Watch(ctx, path, func(r Round) error {
			w.rounds <- r
			select {
			case <-w.resume:
			case <-ctx.Done():
			}
			return nil
		})
	}()
	t.Cleanup(func() {
		cancel()
		w.must(<-ended)
	})
	return w
}

func (w *watchRun) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// next returns the next round. The watch is held until goOn, so that changes made meanwhile come while it is busy.
func (w *watchRun) next() Round {
	w.Helper()
	select {
	case r := <-w.rounds:
		return r
	case <-time.After(2 * time.Minute):
		w.Fatal("no round came")
		return Round{}
	}
}

func (w *watchRun) goOn() *watchRun {
	w.resume <- struct{}{}
	return w
}

func (w *watchRun) wantMark(r Round, status Status, mark int) {
	w.Helper()
	if w.must(r.Err); r.Result.Status != status || *r.Result.Mark != mark {
		w.Fatalf("got %s with %d, want %s with %d", r.Result.Status, *r.Result.Mark, status, mark)
	}
}

// saveByRename saves as many editors do.
func (w *watchRun) saveByRename(file, text string) {
	writeTestFile(w, file+"~", text)
	w.must(os.Rename(file+"~", file))
}

func (w *watchRun) read(file string) string {
	data, err := os.ReadFile(file)
	w.must(err)
	return string(data)
}

func TestWatchFollowsAFolder(t *testing.T) {
	t.Parallel()
	dir := patched(t, "invaders/correct")
	w := startWatch(t, javaGrader(t, "invaders", conformance.Options{Only: []string{"getFilename"}}), dir)
	first := w.next()
	if w.wantMark(first, Graded, 30); first.Previous != nil {
		t.Error("the first round has one before it")
	}

	field := filepath.Join(dir, "BattleField.java")
	source := w.read(field)
	w.saveByRename(field, source+"}")
	w.wantMark(w.goOn().next(), NotCompiled, 0)

	w.saveByRename(field, strings.Replace(source, "return filename;", "return null;", 1))
	broken := w.goOn().next()
	if w.wantMark(broken, Graded, 0); *broken.Previous.Mark != 30 {
		t.Error("a compile error in between hid the change of mark")
	}

	// The folder is replaced, as by a checkout.
	w.must(os.Rename(dir, dir+"-away"))
	w.must(os.Mkdir(dir, 0o700))
	if empty := w.goOn().next(); empty.Err == nil || !archive.IsFault(empty.Err) {
		t.Fatalf("an empty folder gives %v", empty.Err)
	}
	w.must(os.CopyFS(dir, os.DirFS(dir+"-away")))
	w.saveByRename(field, source)
	w.wantMark(w.goOn().next(), Graded, 30)

	// A log is no save, so the next round is that of the deletion.
	writeTestFile(t, filepath.Join(dir, "report.txt"), "30")
	w.goOn()
	time.Sleep(time.Second)
	w.must(os.Remove(filepath.Join(dir, "BattleFieldElement.java")))
	w.wantMark(w.next(), NotCompiled, 0)
}

func TestWatchFollowsAnArchive(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "work.zip")
	writeTestFile(t, path, "PK\x03\x04 half written")
	w := startWatch(t, javaGrader(t, "invaders", conformance.Options{Only: []string{"getFilename"}}), path)
	if _, ok := errors.AsType[*archive.Fault](w.next().Err); !ok {
		t.Fatal("half an archive was not told of")
	}
	var packed strings.Builder
	z := zip.NewWriter(&packed)
	w.must(errors.Join(z.AddFS(os.DirFS(patched(t, "invaders/correct"))), z.Close()))
	w.saveByRename(path, packed.String())
	w.wantMark(w.goOn().next(), Graded, 30)
}

// BenchmarkWatch compares the time from a save to its result with plain javac on the same sources. The target is 0.4.
func BenchmarkWatch(b *testing.B) {
	dir := patched(b, "invaders/correct")
	needsJDK(b)
	a, err := conformance.Load("invaders")
	if err != nil {
		b.Fatal(err)
	}
	g, err := New(context.Background(), a, conformance.Options{Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(g.Close)
	w := startWatch(b, g, dir)
	w.next()
	w.goOn()
	time.Sleep(5 * time.Second) // the student reads the first report, while the compiler warms
	sources, _ := filepath.Glob(filepath.Join(dir, "*.java"))
	var ratios []float64
	for b.Loop() {
		began := time.Now()
		w.must(exec.Command("javac", append([]string{"-d", b.TempDir()}, sources...)...).Run())
		javac := time.Since(began)
		began = time.Now()
		w.saveByRename(sources[0], w.read(sources[0])+fmt.Sprintln("//", len(ratios)))
		w.wantMark(w.next(), Graded, 30)
		ratios = append(ratios, float64(time.Since(began))/float64(javac))
		w.goOn()
	}
	slices.Sort(ratios)
	b.ReportMetric(ratios[len(ratios)/2], "wall/javac")
	b.ReportMetric(0, "ns/op")
}
