package grader

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOpenLeavesNothingBehind(t *testing.T) {
	c := newFakeClass(t, "a/Maze-1.java", "class Maze {}", "b.rar", "Rar!\x1a\x07", "c/.DS_Store", "")
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	for _, path := range []string{"a", "a/Maze-1.java"} {
		s, err := Open(t.Context(), filepath.Join(c.Class, path))
		c.must(err)
		_, err = os.Stat(filepath.Join(s.Dir, "Maze.java"))
		c.must(err)
		s.Close()
	}
	for path, want := range map[string]string{"b.rar": "make a ZIP instead", "c": "no files in it", "d": "there is no file or folder"} {
		_, err := Open(t.Context(), filepath.Join(c.Class, path))
		c.refuses(err, want)
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
