package classfile

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

const source = `class Sign {
    static int of(int n) {
        if (n < 0)
            return -1;
        return 1;
    }
}`

func compiled(t *testing.T) []byte {
	t.Helper()
	if _, err := exec.LookPath("javac"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("skipped: no JDK is installed")
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "Sign.java"), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("javac", "-J-XX:TieredStopAtLevel=1", filepath.Join(dir, "Sign.java")).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	data, err := os.ReadFile(filepath.Join(dir, "Sign.class"))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// That the JVM runs an instrumented class is tested with the Java target.
func TestInstrument(t *testing.T) {
	data := compiled(t)
	_, probes, err := Instrument(data, 0)
	var lines, branches []int
	for _, p := range probes {
		if p.Method == "of" && p.Branch {
			branches = append(branches, p.Line)
		} else if p.Method == "of" {
			lines = append(lines, p.Line)
		}
	}
	if err != nil || !slices.Equal(lines, []int{3, 4, 5}) || !slices.Equal(branches, []int{3, 3}) {
		t.Errorf("probes on the lines %v and branches on %v, error %v", lines, branches, err)
	}
	for n := range len(data) / 2 {
		if _, _, err := Instrument(data[:n], 0); err == nil {
			t.Fatalf("a file that is cut to %d bytes is taken", n)
		}
	}
}
