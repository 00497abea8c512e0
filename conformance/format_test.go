package conformance

import (
	"os"
	"testing"

	"github.com/trenta/trenta/testdata/testenv"
)

func requireJavac(t testing.TB) { testenv.Need(t, "javac") }

// The folder is an assignment as the first release wrote it. Never change it: it must open in every later one.
func TestAFolderOfFormat1StillGrades(t *testing.T) {
	testenv.NeedLong(t)
	requireJavac(t)
	const folder = "testdata/format-1"
	a, err := Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	e, err := NewExaminer(t.Context(), a, Options{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(folder+"/reference")); err != nil {
		t.Fatal(err)
	}
	v, err := e.Examine(t.Context(), dir)
	if err != nil || len(v.Methods) != len(a.loaded.Manifest.Rubrics.Class) || len(v.Methods) == 0 {
		t.Fatalf("%+v, error %v", v, err)
	}
	for _, m := range v.Methods {
		for _, c := range m.Checks {
			if c.Status != Held {
				t.Errorf("%s, %s: %s", m.Name, c.Name, c.Status)
			}
		}
	}
}
