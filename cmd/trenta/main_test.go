package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/testdata/testenv"
)

func TestMain(m *testing.M) {
	testscript.Main(inTestEnv{m}, map[string]func(){"trenta": main})
}

// inTestEnv prepares the environment only for the tests, and not when this binary runs as trenta.
type inTestEnv struct{ m *testing.M }

func (e inTestEnv) Run() int { return testenv.Run(e.m) }

// TestScripts runs testdata/script/*.txtar. Besides testscript's own, a script has:
//
//	$REPO, $SAMPLES   the repository, and its testdata/submissions
//	needs PROGRAM...  skips the script if one is missing, or fails it when CI=true
//	exits N COMMAND   like exec, and asserts the exact exit status
//	thin BUILTIN DIR  makes an edition in DIR if need be; in the short tier it gets few generated cases
//	[confined]        holds if this machine has the files guard
//	[long]            holds in the long tier: a script starts with "[!long] skip", or ends early with "[!long] stop"
func TestScripts(t *testing.T) {
	repo, err := filepath.Abs(filepath.Join("..", ".."))
	if err != nil {
		t.Fatal(err)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Values[scriptT{}] = env.T()
			env.Setenv("REPO", repo)
			env.Setenv("SAMPLES", filepath.Join(repo, "testdata", "submissions"))
			// One cache serves every package's tests. A bundle that root runs would otherwise make its own.
			env.Setenv("TRENTA_CACHE", cmp.Or(os.Getenv("TRENTA_CACHE"), filepath.Join(cache, "trenta")))
			// Version managers and compilers find their files through these.
			for _, name := range []string{"HOME", "USERPROFILE", "LOCALAPPDATA", "XDG_CACHE_HOME", "JAVA_HOME",
				"PYENV_ROOT", "PYENV_VERSION", "GOCACHE", "GOPATH", "GOMODCACHE", "GOTOOLCHAIN", "CI"} {
				if value, ok := os.LookupEnv(name); ok {
					env.Setenv(name, value)
				}
			}
			return nil
		},
		Condition: func(name string) (bool, error) {
			switch name {
			case "long":
				return testenv.Long(), nil
			case "confined":
				return !slices.Contains(conformance.Options{}.Unconfined(), "files"), nil
			}
			return false, fmt.Errorf("unknown condition %q", name)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"needs": scriptNeeds, "exits": scriptExits, "thin": scriptThin},
	})
}

func scriptNeeds(ts *testscript.TestScript, negated bool, programs []string) {
	if negated || len(programs) == 0 {
		ts.Fatalf("usage: needs PROGRAM...")
	}
	testenv.Need(ts.Value(scriptT{}).(testscript.T), programs...)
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

func scriptThin(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: thin BUILTIN DIR")
	}
	dir := ts.MkAbs(args[1])
	ts.Check(testenv.Thin(dir, filepath.Join(ts.Getenv("REPO"), "conformance", "assignments", args[0])))
	manifest := filepath.Join(dir, "assignment.toml")
	if _, err := os.Stat(manifest); err != nil {
		ts.Check(os.WriteFile(manifest, fmt.Appendf(nil, "extends = %q\n", args[0]), 0o666))
	}
}
