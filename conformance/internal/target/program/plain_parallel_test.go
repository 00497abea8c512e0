//go:build unix

package program

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// launchPlain launches one file as the plain program of a manifest, until the test ends.
func launchPlain(t *testing.T, manifest, name, source string) *target.Submission {
	t.Helper()
	a, err := assignment.Load(fstest.MapFS{"a/assignment.toml": {Data: []byte(manifest)}}, "a")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	l, err := NewPlainLauncher(t.Context(), target.NewHost(a, options.Options{}))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(l.Close)
	s, err := l.Launch(t.Context(), target.Job{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func TestParallelRunsKeepTheirOrderAndTheirFiles(t *testing.T) {
	const manifest = "[program]\nrun = 'sh main.sh {in} {out}'\n[rubrics]\nboard = ['move']\n"
	const script = `cp $1 scratch; sleep 0.02; grep -q crash scratch && kill -SEGV $$; cp scratch $2`
	s := launchPlain(t, manifest, "main.sh", script)
	var runs []fuzz.Run
	for text := range strings.FieldsSeq("a b c d crash e f") {
		runs = append(runs, fuzz.Run{Requests: []engine.Request{{Name: assignment.RunRequest, Args: []string{text}}}})
	}
	transcripts, err := s.Run(t.Context(), nil, runs)
	if err != nil || len(transcripts) != 5 || transcripts[4].Fatal() == nil {
		t.Fatalf("got %+v and %v, want five runs, of which the last crashed", transcripts, err)
	}
	for i, transcript := range transcripts[:4] {
		if got, want := transcript.Replies[0].Text, runs[i].Requests[0].Input(); got != want {
			t.Errorf("run %d gives %q, want %q", i, got, want)
		}
	}
}
