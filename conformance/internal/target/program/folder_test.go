package program

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/trenta/trenta/conformance/internal/sandbox"
)

func TestTheProgramIsFoundHoweverItIsWrapped(t *testing.T) {
	for _, c := range []struct{ files, build, run, want string }{
		{"main.py old/main.py", "", "python3 main.py", "."},
		{"hw/main.py report.pdf", "", "python3 main.py", "hw"},
		{"me/hw[1]/main.py me/hw[1]/old/main.py notes/a.txt", "", "python3 -u ./main.py", "me/hw[1]"},
		{"src/main.py", "", "python3 main.py", "src"},
		{"hw/src/main.py", "", "python3 src/main.py", "hw"},
		{"game/game/__main__.py", "", "python3 -m game", "game"},
		{"game/main.c", "cc -o game main.c", "./game", "game"},
		{"game/Makefile game/src/Makefile", "make game", "./game", "game"},
		{"src/Makefile", "make -C src", "src/game", "."},
		{"hw/src/Makefile", "sh -c 'cd src && make'", "src/game", "hw"},
		{"hw/a.c hw/b.c", "sh -c 'cc -o game *.c'", "./game", "hw"},
		{"hw/go.mod hw/cmd/game/main.go", "go build -o game ./cmd/game", "./game", "hw"},
		{"code/Makefile code/run report/Makefile", "make", "./run", "code"},
		{"me/hw/src/a.c report.pdf", "sh /course/build.sh", "./game", "me/hw"},
		{"a.c lib/b.c", "sh /course/build.sh", "./game", "."},
		{"a/main.py b/main.py", "", "python3 main.py", `nothing to grade: both "a" and "b" hold a program; hand in only one`},
	} {
		files := fstest.MapFS{}
		for name := range strings.FieldsSeq(c.files) {
			files[name] = &fstest.MapFile{}
		}
		build, _ := sandbox.Split(c.build) // an empty one has no words
		run, _ := sandbox.Split(c.run)
		got, err := programFolder(files, cluesOf(build, run))
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q and %q in %s: got %q, want %q", c.build, c.run, c.files, got, c.want)
		}
	}
}

func TestAnExcerptKeepsBothEnds(t *testing.T) {
	var e excerpt
	for _, part := range []string{"first error", strings.Repeat("x", 1<<20), "No space left on device"} {
		_, _ = e.Write([]byte(part))
	}
	got := e.String()
	if !strings.HasPrefix(got, "first error") || !strings.HasSuffix(got, "on device") || len(got) > logHead+logTail+10 {
		t.Errorf("got %d bytes, from %.20q", len(got), got)
	}
}

func TestAWorkingFolderCannotLeadOutOfTheCopy(t *testing.T) {
	copy := t.TempDir()
	if err := errors.Join(os.Mkdir(filepath.Join(copy, "own"), 0o700), os.Symlink(t.TempDir(), filepath.Join(copy, "link"))); err != nil {
		t.Skip(err)
	}
	for folder, want := range map[string]string{"own": filepath.Join(copy, "own"), "link": copy, ".": copy} {
		if got := workingFolder(copy, folder); got != want {
			t.Errorf("%s gives %s", folder, got)
		}
	}
}
