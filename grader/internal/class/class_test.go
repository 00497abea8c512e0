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
		"Moodle teams": {
			[]string{"Team Red_3_assignsubmission_file_A.java", "Default group_assignsubmission_file_A.java", "Default group_assignsubmission_file_B.java"},
			"Default group[A.java B.java] Team Red_3[A.java]", "",
		},
		"Canvas, anonymous": {
			[]string{"anon_aB3xZ_4700_A.java", "anon_aB3xZ_4701_B.java", "LATE_anon_Qr7Tk_4800_A.java", "anon_23456_4900_1_a.py"},
			"anon_23456[1_a.py] anon_Qr7Tk[A.java late] anon_aB3xZ[A.java B.java]", "",
		},
		"Canvas, a ninth upload": {
			[]string{"a_21_4711_main-0f8b1c2d-3e4f-4a5b-8c6d-7e8f9a0b1c2d.py", "a_21_4712_map-0f8b1c2d-3e4f-4a5b-8c6d-7e8f9a0b1c2d.txt", "b_22_4713_main-3.py"},
			"a_21[main.py map.txt] b_22[main.py]", "",
		},
		"Canvas, numbers in names": {
			[]string{"a_21_4711_game_2026_03_02.zip", "b_23_4712_2026_03_02.zip", "c_24_4713_912345_game.zip", "team_1_22_4800_p.zip", "team_2_LATE_25_4801_p.zip"},
			"a_21[game_2026_03_02.zip] b_23[2026_03_02.zip] c_24[912345_game.zip] team_1_22[p.zip] team_2_25[p.zip late]", "",
		},
		"Canvas, only teams": {
			[]string{"team_1_5022_9800_A.java", "team_1_5022_9801_B.java", "team_2_5023_9802_p.zip"},
			"team_1_5022[A.java B.java] team_2_5023[p.zip]", "",
		},
		"Blackboard": {
			[]string{
				"Lab_1_s1_attempt_2026-03-01-10-00-00_Old.java", "Lab_1_s1_attempt_2026-03-01-10-00-00.txt", "Lab_1_s1_attempt_2026-03-02-09-00-00_A.java",
				"Lab_1_s1_attempt_2026-03-02-09-00-00_my_B.java", "Lab_1_s1_attempt_2026-03-02-09-00-00.txt", "Lab_1_s2_attempt_2026-03-01-11-00-00.txt",
				"Lab_1_m_rossi_attempt_2026-03-01-12-00-00_p.zip",
			},
			"m_rossi[p.zip] s1[A.java my_B.java] s2[]", "",
		},
		"one file each": {
			[]string{"hw1_a.py", "hw1_b.py", "s1_main.py", "s2_main.py"}, "hw1_a[hw1_a.py] hw1_b[hw1_b.py] s1_main[s1_main.py] s2_main[s2_main.py]", "",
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

func TestFilesOfOneProgramAreNotStudents(t *testing.T) {
	for name, names := range map[string][]string{
		"a grid":      {"a-881-main.c", "a-882-board.c", "b-883-main.c", "b-884-board.c"},
		"one student": {"a - Gun.java", "a - Element.java"},
		"a project":   {"Gun.java", "Element.java"},
	} {
		dir := onDisk(t, names)
		must(t, os.WriteFile(filepath.Join(dir, names[0]), []byte("class Gun extends Element {}"), 0o644))
		if _, err := Open(t.Context(), dir, Options{}); err == nil || !strings.Contains(err.Error(), "a folder of their own") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
