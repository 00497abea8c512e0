package main

import (
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/trenta/trenta/testdata/testenv"
)

// forgery prints every complaint that a faulty machine would cause.
const forgery = "echo 'No space left on device. Permission denied. Out of memory. File size limit exceeded.' >&2; exit 1\n"

// A fault of the machine is an error and not a mark, and the next batch ends with the marks of an undisturbed one.
func TestBatchSurvivesFaultsOfTheMachine(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	testenv.Need(t, "cc")
	source := checked(os.ReadFile("../../testdata/submissions/invaders/c/main.c"))(t)
	// Like the runtimes of Java and Go, this reserves far more memory than it uses.
	const reserve = `#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
__attribute__((constructor)) static void reserve(void) {
    if (mmap(0, 8L << 30, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED) { perror("mmap"); exit(2); }
}`
	class := t.TempDir()
	checked(0, os.CopyFS(class, fstest.MapFS{
		"right/main.c":    {Data: source},
		"right/reserve.c": {Data: []byte(reserve)},
		"right/build.sh":  {Data: []byte("head -c 3000000 /dev/zero >table || { rm table; exit 1; }\ncc -o game *.c\n")},
		"broken/build.sh": {Data: []byte("echo 'main.c:1: error' >&2; exit 1\n")},
		"forger/build.sh": {Data: []byte(forgery)},
	}))(t)
	want := map[string]int{"right": 30, "broken": 0, "forger": 0}

	inNamespace := []string{"unshare", "--map-root-user", "--mount"}
	for name, c := range map[string]struct {
		wrapper     []string
		setUp, says string
	}{
		"none":      {nil, "true", ""},
		"full disk": {inNamespace, `mount -t tmpfs -o size=2m none "$TMPDIR"`, "is full"},
		"noexec":    {inNamespace, `mount -t tmpfs -o noexec none "$TMPDIR"`, "mounted noexec"},
		"ulimit -v": {nil, "ulimit -v 2500000", "ulimit -v unlimited"},
		"ulimit -f": {nil, "ulimit -f 2000", "ulimit -f unlimited"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			out, temp := t.TempDir(), t.TempDir()
			run := func(wrapper []string, script string) (status int, output string) {
				args := append(wrapper[:len(wrapper):len(wrapper)], "sh", "-c", script, "sh", class, out)
				cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
				cmd.Env = append(os.Environ(), "TMPDIR="+temp)
				text, _ := cmd.CombinedOutput() // the status tells
				return cmd.ProcessState.ExitCode(), string(text)
			}
			if status, output := run(c.wrapper, c.setUp); status != 0 {
				t.Skipf("this fault cannot be injected here: %s", output)
			}
			const batch = `trenta batch invaders "$1" --out "$2" --only show --jobs 1 --build 'sh build.sh' --stdio ./game`
			if c.says != "" {
				status, output := run(c.wrapper, c.setUp+" && "+batch)
				mark, marked := storedMarks(t, out)["right"]
				if status != exitTrouble || marked || !strings.Contains(output, c.says) {
					t.Errorf("with the fault: status %d, marked %t with %d, and\n%s", status, marked, mark, output)
				}
			}
			status, output := run(nil, batch)
			if got := storedMarks(t, out); status != exitYes || !maps.Equal(got, want) {
				t.Errorf("without the fault: status %d, marks %v, and\n%s", status, got, output)
			}
		})
	}
}

// storedMarks returns the mark in each stored result of a batch, or -1 for one that has none.
func storedMarks(t *testing.T, out string) map[string]int {
	marks := map[string]int{}
	for _, file := range checked(filepath.Glob(filepath.Join(out, "results", "*.json")))(t) {
		var r struct {
			Submission string
			Mark       *int
		}
		checked(0, json.Unmarshal(checked(os.ReadFile(file))(t), &r))(t)
		marks[r.Submission] = *cmp.Or(r.Mark, new(-1))
	}
	return marks
}
