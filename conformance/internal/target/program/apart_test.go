//go:build unix

package program

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

// answers launches a file as a plain program or as one that speaks the protocol, and asks it in a fresh run for each text.
func answers(t *testing.T, plain bool, interpreter, source string, texts ...string) (replies []string) {
	t.Helper()
	command := interpreter + " main"
	manifest := "[program]\nrun = '" + command + "'\n[rubrics]\nboard = ['move']\n"
	a, err := assignment.Load(fstest.MapFS{"a/assignment.toml": {Data: []byte(manifest)}}, "a")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main"), []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	var l target.Launcher
	if plain {
		l, err = NewPlainLauncher(t.Context(), target.NewHost(a, options.Options{}))
	} else {
		l, err = NewLauncher(target.NewHost(a, options.Options{Stdio: command}))
	}
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	s, err := l.Launch(t.Context(), target.Job{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for _, text := range texts {
		transcripts, err := s.Run(t.Context(), nil, []fuzz.Run{{Requests: []engine.Request{{Name: assignment.RunRequest, Args: []string{text}}}, Fresh: true}})
		if err != nil || transcripts[0].Replies[0].Fault != nil {
			t.Fatalf("got %+v, %v", transcripts, err)
		}
		replies = append(replies, transcripts[0].Replies[0].Text)
	}
	return replies
}

func TestAProgramFindsItsFolderAsItWasBuilt(t *testing.T) {
	const source = `files=$(ls); rm main; echo x > log; chmod 0 .; read -r line; printf 'ok\t%s\n' "$files"`
	for plain, want := range map[bool]string{true: "ok\tmain", false: "main"} {
		if got := answers(t, plain, "sh", source, "a", "b"); !slices.Equal(got, []string{want, want}) {
			t.Errorf("plain: %v: it saw %q", plain, got)
		}
	}
}

func TestPythonDrawsTheSameNumbersEachTime(t *testing.T) {
	testenv.Need(t, "python3")
	const source = "import random\ninput()\nrandom.seed()\nprint('ok', random.random(), random.Random().random(), hash('a'), sep='\\t')"
	if got := answers(t, true, "python3", source, "a", "b", "a"); got[0] != got[2] || got[0] == got[1] {
		t.Errorf("a plain program drew %q", got)
	}
	if got := answers(t, false, "python3", source, "a", "a"); got[0] != got[1] {
		t.Errorf("a program that speaks the protocol drew %q", got)
	}
}
