package scratch

import (
	"os"
	"testing"
)

func TestSweepTakesOnlyWhatWasAbandoned(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	open := func() *Dir {
		d, err := New()
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
	live, killed := open(), open()
	// The system releases the lock of a process that is killed.
	if err := killed.lock.Unlock(); err != nil {
		t.Fatal(err)
	}
	open().Remove()
	if _, err := os.Stat(live.Path); err != nil {
		t.Errorf("a folder in use was swept: %v", err)
	}
	live.Remove()
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
