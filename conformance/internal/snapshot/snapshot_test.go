//go:build unix

package snapshot

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func shell(t *testing.T, dir, script string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "sh", "-ec", script)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
}

// describe lists all that a program could tell of a folder.
func describe(t *testing.T, dir string) (text string) {
	t.Helper()
	err := filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err != nil {
			return err
		}
		if target, err := os.Readlink(path); err == nil {
			text += fmt.Sprintln(path, "->", target)
			return nil
		}
		var data []byte
		if info.Mode().IsRegular() {
			data, err = os.ReadFile(path)
		}
		text += fmt.Sprintln(path, info.Mode(), info.ModTime(), string(data))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestRestoreUndoesEveryKindOfChange(t *testing.T) {
	top := t.TempDir()
	shell(t, top, `mkdir -p outside work/src/deep; echo mine > outside/a; cd work
		echo one > src/a; echo two > run; chmod 755 run; : > empty; ln -s src/a link; touch -t 202001010000 . src src/a`)
	dir := filepath.Join(top, "work")
	f := Of(dir)
	defer f.Close()
	if err := f.Take(); err != nil {
		t.Fatal(err)
	}
	want, outside := describe(t, dir), describe(t, filepath.Join(top, "outside"))
	for script, replaces := range map[string]bool{
		"cat src/a":                            false,
		"echo x > log; rm log":                 false,
		"chmod 0 src .":                        false,
		"echo x > log; mkfifo src/deep/pipe":   true,
		"echo ONE > src/a; echo x >> empty":    true,
		"rm -r src link run":                   true,
		"chmod 0 run":                          true,
		"mv src gone; ln -s ../outside src":    true,
		"rm run; ln -s ../outside/a run":       true,
		"rm run; mkdir -p run/x; chmod 0 run":  true,
		"ln -s ../outside new; ln src/a other": true,
		"cd ..; rm -r work":                    true,
		`d=a/a/a/a/a; mkdir -p $d/$d/$d/$d; echo x > $d/x; chmod 0 $d/$d; chmod 500 $d`: true,
	} {
		shell(t, dir, script)
		changed, err := f.Restore()
		if got := describe(t, dir); err != nil || changed != replaces || got != want {
			t.Fatalf("after %q it has changed: %v, error: %v, and holds\n%s\nwant\n%s", script, changed, err, got, want)
		}
		if describe(t, filepath.Join(top, "outside")) != outside {
			t.Fatalf("after %q it has changed another folder", script)
		}
	}
}
