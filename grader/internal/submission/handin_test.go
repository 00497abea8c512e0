package submission

import (
	"archive/zip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/archive"
)

func zipOf(t *testing.T, files ...string) string {
	t.Helper()
	var b strings.Builder
	w := zip.NewWriter(&b)
	for pair := range slices.Chunk(files, 2) {
		f, err := w.Create(pair[0])
		if err == nil {
			_, err = io.WriteString(f, pair[1])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestRulesForHandingIn(t *testing.T) {
	rules := []conformance.HandInRule{
		{Require: []string{"*.pdf", "readme.txt"}, Cost: 4},
		{Flat: true, Refuse: true},
		{Head: `^// Student \d+$`, Text: "Give your number."},
		{Forbid: []string{"sort"}, Cost: 10},
	}
	const signed = "\ufeff// Student 12\r\nclass A {}"
	for name, c := range map[string]struct {
		files []string
		want  string
	}{
		"loose files":      {[]string{"A.java", signed, "README-1.TXT", "x"}, ""},
		"an archive":       {[]string{"w.zip", zipOf(t, "A.java", signed, "a.pdf", "x", "__MACOSX/._A.java", "x")}, ""},
		"a document apart": {[]string{"w.zip", zipOf(t, "A.java", signed), "a.pdf", "x"}, ""},
		"a backup":         {[]string{"A.java", signed, "a.pdf", "x", "old.zip", zipOf(t, "src/A.java", "x")}, ""},
		"empty document":   {[]string{"A.java", signed, "a.pdf", ""}, "{there is no file named *.pdf or readme.txt, or it is empty 4 false}"},
		"a forbidden name": {
			[]string{"A.java", signed + "// sort\nclass B { int[] b = sort(); }", "a.pdf", "sort"},
			"{it uses a name that is not allowed: sort at A.java:3 10 false}",
		},
		"a wrapper": {
			[]string{"w.zip", zipOf(t, "inner.zip", zipOf(t, "work/A.java", signed, "work/a.pdf", "x"))},
			`{"work/A.java" lies in a folder; put all the files at the top of the archive 0 true}`,
		},
		"a name too far down": {
			[]string{"A.java", signed, "B.java", strings.Repeat("\n", headLines) + "// Student 12", "a.pdf", "x"},
			"{nothing matches `^// Student \\d+$` in the first 30 lines of B.java (Give your number) 0 false}",
		},
	} {
		dir := t.TempDir()
		for pair := range slices.Chunk(c.files, 2) {
			if err := os.WriteFile(filepath.Join(dir, pair[0]), []byte(pair[1]), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		entries, err := archive.Path(t.Context(), dir)
		if err != nil {
			t.Fatal(err)
		}
		breaches, err := CheckHandIn(t.Context(), rules, entries, t.TempDir())
		if got := fmt.Sprint(breaches); err != nil || got != "["+c.want+"]" {
			t.Errorf("%s: got %s, %v; want [%s]", name, got, err, c.want)
		}
	}
}
