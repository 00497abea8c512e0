package class

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/grader/internal/archive"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func onDisk(t *testing.T, names []string) string {
	dir := t.TempDir()
	for _, name := range names {
		must(t, os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o755))
		if !strings.HasSuffix(name, "/") {
			must(t, os.WriteFile(filepath.Join(dir, name), nil, 0o644))
		}
	}
	return dir
}

func zipped(t *testing.T, names []string) string {
	f, err := os.Create(filepath.Join(t.TempDir(), "class.zip"))
	must(t, err)
	w := zip.NewWriter(f)
	for _, name := range names {
		_, err := w.Create(name)
		must(t, err)
	}
	must(t, w.Close())
	must(t, f.Close())
	return f.Name()
}

// describe gives each submission as "name[files]", with ! for a bad file and - for one left out.
func describe(t *testing.T, path string) (submissions, notes string) {
	c, err := Open(t.Context(), path, Options{Scratch: t.TempDir(), Out: filepath.Join(path, "marks"), Marker: "batch.json"})
	must(t, err)
	defer c.Close()
	var all []string
	for _, s := range c.Submissions {
		entries, err := s.Entries(t.Context())
		var names []string
		if archive.IsFault(err) {
			names = append(names, "!")
		} else {
			must(t, err)
		}
		for _, e := range entries {
			switch {
			case e.Err != nil:
				e.Name = "!"
			case e.Skip != "":
				e.Name = "-"
			}
			names = append(names, e.Name)
		}
		if s.Author.Late {
			names = append(names, "late")
		}
		all = append(all, s.Name+"["+strings.Join(names, " ")+"]")
	}
	return strings.Join(all, " "), strings.Join(c.Notes, "\n")
}

func TestLayouts(t *testing.T) {
	for name, c := range map[string]struct {
		files      []string
		want, note string
	}{
		"one each": {
			[]string{"a/src/A.java", "b.zip", "c.tar.gz", "d.py", "empty/", "notes.txt", "__MACOSX/._a", ".DS_Store"},
			"a[src/A.java] b[b.zip] c[c.tar.gz] d[d.py] empty[]", `"notes.txt"`,
		},
		"Moodle": {
			[]string{"Student A_11_assignsubmission_file/A.java", "Student A_11_assignsubmission_onlinetext/t.html", "Student A_12_assignsubmission_file_/p.zip", "Student_B_13_assignsubmission_file_my_A.java", "Student_B_13_assignsubmission_file_B.java"},
			"Student A_11[A.java t.html] Student A_12[p.zip] Student_B_13[B.java my_A.java]", "",
		},
		"Canvas": {
			[]string{"studenta_LATE_21_1000_Maze-1.java", "studenta_21_999_Maze.java", "studenta_21_998_level-1.txt", "studentb_22_1001_my_game-2.zip"},
			"studenta_21[level-1.txt - Maze.java late] studentb_22[my_game.zip]", "",
		},
		"dates are not Canvas": {[]string{"a_2026_11_30.zip", "b_2026_11_30.zip"}, "a_2026_11_30[a_2026_11_30.zip] b_2026_11_30[b_2026_11_30.zip]", ""},
		"wrappers":             {[]string{"all/week 3/a/A.java", "all/week 3/b.zip", "read me.txt"}, "a[A.java] b[b.zip]", `"all"`},
		"a class of one":       {[]string{"a/pictures/b.png", "a/src/A.java"}, "a[pictures/b.png src/A.java]", ""},
		"namesakes":            {[]string{"a/A.java", "a.zip"}, "a[A.java] a.zip[a.zip]", "its own row"},
	} {
		for form, create := range map[string]func(*testing.T, []string) string{"folder": onDisk, "ZIP": zipped} {
			t.Run(name+" "+form, func(t *testing.T) {
				if got, notes := describe(t, create(t, c.files)); got != c.want || !strings.Contains(notes, c.note) {
					t.Errorf("got  %s\nwant %s\nnotes: %s", got, c.want, notes)
				}
			})
		}
	}
}

func TestASubmissionMayLieAllOverItsArchive(t *testing.T) {
	var files, want []string
	for _, file := range []string{"A.java", "src/B.java"} {
		for i := range 200 {
			files = append(files, fmt.Sprintf("all/s%03d/%s", i, file))
		}
	}
	for i := range 200 {
		want = append(want, fmt.Sprintf("s%03d[A.java src/B.java]", i))
	}
	if got, _ := describe(t, zipped(t, files)); got != strings.Join(want, " ") {
		t.Errorf("got %s", got)
	}
}

func TestBadEntryRefusesOnlyItsOwner(t *testing.T) {
	got, notes := describe(t, zipped(t, []string{"a/A.java", "b/../a/A.java", "c/C.java", "../x.java"}))
	if got != "a[A.java] b[!] c[C.java]" || !strings.Contains(notes, "../x.java") {
		t.Errorf("got %s; notes: %s", got, notes)
	}
}

func TestOutputFoldersAreNotSubmissions(t *testing.T) {
	if got, _ := describe(t, onDisk(t, []string{"a/A.java", "b/B.java", "marks/", "old/batch.json"})); got != "a[A.java] b[B.java]" {
		t.Errorf("got %s", got)
	}
}

func TestFolderThatHoldsTheDownload(t *testing.T) {
	download := zipped(t, []string{"A_1_assignsubmission_file/A.java"})
	if got, _ := describe(t, filepath.Dir(download)); got != "A_1[A.java]" {
		t.Errorf("got %s", got)
	}
}

func TestLinkIsNotFollowed(t *testing.T) {
	dir := onDisk(t, []string{"a/A.java"})
	if err := os.Symlink("a", filepath.Join(dir, "b")); err != nil {
		t.Skip("cannot make a link:", err)
	}
	if got, _ := describe(t, dir); got != "a[A.java] b[!]" {
		t.Errorf("got %s", got)
	}
}
