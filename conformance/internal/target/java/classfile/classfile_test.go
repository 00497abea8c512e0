package classfile

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/trenta/trenta/testdata/testenv"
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
	testenv.Need(t, "javac")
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
func TestAddProbes(t *testing.T) {
	data := compiled(t)
	c, err := Parse(data)
	if err != nil || !slices.Equal(c.Bytes(), data) {
		t.Fatalf("it is not written as it was read: %v", err)
	}
	probes := c.AddProbes(0)
	var lines, branches []int
	for _, p := range probes {
		if p.Method == "of" && p.Branch {
			branches = append(branches, p.Line)
		} else if p.Method == "of" {
			lines = append(lines, p.Line)
		}
	}
	if !slices.Equal(lines, []int{3, 4, 5}) || !slices.Equal(branches, []int{3, 3}) {
		t.Errorf("probes on the lines %v and branches on %v", lines, branches)
	}
	for n := range len(data) {
		if _, err := Parse(data[:n]); err == nil {
			t.Fatalf("a file that is cut to %d bytes is taken", n)
		}
	}
}
