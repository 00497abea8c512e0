package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/trenta/trenta/conformance"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"trenta": main})
}

// TestScripts runs testdata/script/*.txtar. Besides testscript's own, a script has:
//
//	$REPO, $SAMPLES   the repository, and its testdata/submissions
//	needs PROGRAM...  skips the script if one is missing, or fails it when CI=true
//	exits N COMMAND   like exec, and asserts the exact exit status
//	[confined]        holds if this machine has the files guard
func TestScripts(t *testing.T) {
	repo, err := filepath.Abs(filepath.Join("..", ".."))
	if err != nil {
		t.Fatal(err)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	// A version manager's shim takes longer to start than Python itself, so scripts bypass it.
	python, _ := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output() // needs reports its absence
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Values[scriptT{}] = env.T()
			if len(python) > 0 {
				bin, rest, _ := strings.Cut(env.Getenv("PATH"), string(os.PathListSeparator)) // trenta's folder stays first
				env.Setenv("PATH", strings.Join([]string{bin, filepath.Dir(string(python)), rest}, string(os.PathListSeparator)))
			}
			env.Setenv("REPO", repo)
			env.Setenv("SAMPLES", filepath.Join(repo, "testdata", "submissions"))
			env.Setenv("TRENTA_CACHE", filepath.Join(cache, "trenta-test"))
			// Version managers and compilers find their files through these.
			for _, name := range []string{"HOME", "USERPROFILE", "LOCALAPPDATA", "JAVA_HOME", "PYENV_ROOT", "PYENV_VERSION", "GOCACHE", "GOTOOLCHAIN", "CI"} {
				if value, ok := os.LookupEnv(name); ok {
					env.Setenv(name, value)
				}
			}
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "confined" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return !slices.Contains(conformance.Options{}.Unconfined(), "files"), nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"needs": scriptNeeds, "exits": scriptExits},
	})
}

func scriptNeeds(ts *testscript.TestScript, negated bool, programs []string) {
	if negated || len(programs) == 0 {
		ts.Fatalf("usage: needs PROGRAM...")
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err == nil {
			continue
		}
		if os.Getenv("CI") == "true" {
			ts.Fatalf("%s is not installed, and CI must run this script", program)
		}
		ts.Value(scriptT{}).(testscript.T).Skip(program + " is not installed")
	}
}

// scriptT is the key under which a script finds its test.
type scriptT struct{}

func scriptExits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits N COMMAND [ARGUMENT...]")
	}
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	got := 0
	var exit *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if got != want {
		ts.Fatalf("exit status %d, want %d", got, want)
	}
}
