package watch

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestSnapshotSeesASaveThatKeepsSizeAndDate(t *testing.T) {
	dir, date := t.TempDir(), time.Now().Add(coarsestClock/2)
	save := func(name, text string) {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.WriteFile(path, []byte(text), 0o666), os.Chtimes(path, date, date)); err != nil {
			t.Fatal(err)
		}
	}
	save("Gun.java", "x + 1")
	before := look(dir, nil)
	save(".Gun.java.swp", "typing")
	save(".#Gun.java", "typing")
	if !look(dir, before).equal(before) {
		t.Error("an editor's own files count as a save")
	}
	save("Gun.java", "x - 1")
	if !look(dir, before).sourcesDiffer(before) {
		t.Error("the save was missed")
	}
}
