package grader

import (
	"os"
	"slices"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/testdata/testenv"
)

// A bug is a patch to a game's correct sample.
type bug struct {
	Name, Method string
	Callers      []string
	Edits        []edit
	Fuzz         bool
}

func bugsOf(t testing.TB, game string) []bug {
	t.Helper()
	var file struct{ Bug []bug }
	data, err := os.ReadFile("../testdata/bugs/" + game + ".toml")
	if err == nil {
		err = toml.Unmarshal(data, &file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Bug
}

func TestOneBugCostsOneMethod(t *testing.T) {
	testenv.NeedLong(t)
	for _, game := range []string{"invaders", "pacman"} {
		t.Run(game, func(t *testing.T) {
			g, bugs := javaGrader(t, game, conformance.Options{Jobs: 2}), bugsOf(t, game)
			fuzzer := javaExaminer(t, game)
			for _, m := range gradePath(t, g, patched(t, game+"/correct")).Methods {
				if !slices.ContainsFunc(bugs, func(b bug) bool { return b.Method == m.Name }) {
					t.Errorf("no bug is planted in %s", m.Name)
				}
			}
			replays := newReplays(t, game)
			for _, b := range bugs {
				t.Run(b.Name, func(t *testing.T) {
					t.Parallel()
					dir := patched(t, game+"/correct", b.Edits...)
					r := gradePath(t, g, dir)
					checkBlame(t, b, r)
					replays.add(t, b, dir, r)
					if b.Fuzz {
						found, err := fuzzer.Search(t.Context(), dir, 2000, nil)
						if err != nil || found.Counterexample == nil || found.Counterexample.Flaky {
							t.Errorf("fuzz gives %+v, error %v", found, err)
						}
					}
				})
			}
		})
	}
}

// javaExaminer returns an examiner that lasts as long as the test and its subtests.
func javaExaminer(t *testing.T, game string) *conformance.Examiner {
	t.Helper()
	a, err := conformance.Load(game)
	if err != nil {
		t.Fatal(err)
	}
	e, err := conformance.NewExaminer(t.Context(), a, conformance.Options{Seed: 1, Jobs: 1, Many: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	return e
}

func checkBlame(t *testing.T, b bug, r *Result) {
	t.Helper()
	lost := losses(r)
	innocent := slices.DeleteFunc(slices.Clone(lost), func(name string) bool { return name == b.Method || slices.Contains(b.Callers, name) })
	if r.Status != Graded || !slices.Contains(lost, b.Method) || len(innocent) > 0 {
		t.Fatalf("a bug in %s costs %v, of which %v do not call it:\n%s", b.Method, lost, innocent, fullReport(r))
	}
	for _, m := range r.Methods {
		if m.Name == b.Method && len(m.Failures) == 0 {
			t.Errorf("%s lost marks with no failure to show:\n%s", m.Name, fullReport(r))
		}
		for _, f := range m.Failures {
			if f.Flaky {
				t.Errorf("%s, %s is called flaky:\n%s", m.Name, f.Check, fullReport(r))
			}
		}
	}
	for name, value := range r.Choices {
		if value != defaultReading()[name] {
			t.Errorf("the bug made the choice %s look like %s", name, value)
		}
	}
}
