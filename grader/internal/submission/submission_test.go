package submission

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestOpenLeavesNothingBehind(t *testing.T) {
	dir, temp := t.TempDir(), t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"a/Maze-1.java": {Data: []byte("class Maze {}")}, "b.rar": {Data: []byte("Rar!\x1a\x07")}, "c/.DS_Store": {},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	for _, path := range []string{"a", "a/Maze-1.java"} {
		s, err := Open(t.Context(), filepath.Join(dir, path))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := os.Stat(filepath.Join(s.Dir, "Maze.java")); err != nil {
			t.Error(err)
		}
		s.Close()
	}
	for path, want := range map[string]string{"b.rar": "make a ZIP instead", "c": "no files in it", "d": "there is no file or folder"} {
		if _, err := Open(t.Context(), filepath.Join(dir, path)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want an error with %q", path, err, want)
		}
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
