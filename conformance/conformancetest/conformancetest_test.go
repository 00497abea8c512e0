package conformancetest_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/conformancetest"
)

// TestAWrongProgramFails runs itself again, as the test of a program whose army forgets that it has turned.
func TestAWrongProgramFails(t *testing.T) {
	if folder := os.Getenv("WRONG_PROGRAM_FOLDER"); folder != "" {
		conformancetest.Run(t, folder, conformancetest.Program(Parse, func(g *Game, input string) error {
			g.army = -1
			return g.Move(input)
		}))
		return
	}
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "assignment.toml"), []byte(`extends = "invaders"`), 0o600); err != nil {
		t.Fatal(err)
	}
	child := exec.Command(os.Args[0], "-test.v", "-test.run", t.Name())
	child.Env = append(os.Environ(), "WRONG_PROGRAM_FOLDER="+folder)
	out, err := child.Output()
	if err == nil {
		t.Error("the test passed")
	}
	for _, want := range []string{"--- PASS: TestAWrongProgramFails/load ", "--- FAIL: TestAWrongProgramFails/move/a", "expected   actual", "<- goes wrong"} {
		if !strings.Contains(string(out), want) {
			t.Errorf("the log lacks %q:\n%s", want, out)
		}
	}
}
