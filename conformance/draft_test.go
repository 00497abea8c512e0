package conformance_test

import (
	"flag"
	"path/filepath"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/testdata/testenv"
)

var draftMutants = flag.Int("draft-mutants", 10, "the number of mutants of each reference that its derived suites are tried on; twice as many in Python")

func TestDerivedSuitesCatchMutants(t *testing.T) {
	testenv.NeedLong(t)
	testenv.Need(t, "python3", "javac", "cc", "c++")
	for _, name := range []string{"dice.py", "shop.py", "Mines.java", "ring", "words", "slide.cpp"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			draft, err := conformance.NewDraft(t.Context(), filepath.Join("..", "testdata", "references", name))
			if err != nil {
				t.Fatal(err)
			}
			if draft.Notes != nil || draft.Blanks != nil {
				t.Errorf("some functions have no working suite: %v %v", draft.Notes, draft.Blanks)
			}
			dir := t.TempDir()
			if err := target.WriteFolder(dir, draft.Files); err != nil {
				t.Fatal(err)
			}
			a, err := conformance.Load(dir)
			if err != nil {
				t.Fatal(err)
			}
			mutants := *draftMutants
			if filepath.Ext(name) == ".py" { // its mutants need no build
				mutants *= 2
			}
			m, err := a.MutateReference(t.Context(), conformance.Options{Seed: 1}, conformance.MutationBounds{Mutants: mutants})
			if err != nil {
				t.Fatal(err)
			}
			caught, survived := 0, 0
			for _, mutant := range m.Mutants {
				if mutant.Status == conformance.MutantCaught {
					caught++
					continue
				}
				if mutant.Status == conformance.MutantSurvived {
					survived++
				}
				t.Logf("%s at line %d: %s", mutant.Status, mutant.Line, mutant.New)
			}
			t.Logf("of %d mutants, %d were caught and %d survived", len(m.Mutants), caught, survived)
			if caught == 0 || caught < 9*survived {
				t.Error("the suites must catch 90% of the mutants that differ")
			}
		})
	}
}
