package pages

import (
	"encoding/base64"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/archive"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
	"github.com/trenta/trenta/grader/internal/work"
)

func keep(t *testing.T, out, submission, digest string, texts map[string]string) {
	t.Helper()
	dir, handedIn := t.TempDir(), fstest.MapFS{}
	for name, text := range texts {
		handedIn[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, handedIn); err != nil {
		t.Fatal(err)
	}
	entries, err := archive.Path(t.Context(), dir)
	if err == nil {
		err = work.In(out, submission).Keep(t.Context(), digest, entries, t.TempDir())
	}
	if err != nil {
		t.Fatal(err)
	}
}

func filesUnder(t *testing.T, dir string) (names []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func TestStaffPageLinksFailuresToTheWork(t *testing.T) {
	out, class := t.TempDir(), smallClass(t)
	class[0].Digest, class[0].Next = "one", "move"
	class[0].Suspects = []conformance.Suspect{{File: "src/Gun.java", Line: 2, Text: "int x;"}}
	keep(t, out, "b", "one", map[string]string{
		"src/Gun.java": "// citt\xe0 </ol><script>alert(1)</script>\r\n\tint x;\r\n", "notes #1.pdf": "%PDF", "a.png": "x",
		"evil.html": "<script>alert(2)</script>", "evil.svg": "<svg onload=alert(3)>", "tool.exe": "MZ",
	})
	if err := Write(out, eachOf(class...)); err != nil {
		t.Fatal(err)
	}
	page := pageAt(t, out, "staff", "b.html")
	resulttest.SaysInOrder(t, page, `rel="prev" accesskey="p" href="./a.html"`, `href="../students/b.html"`, `rel="next" accesskey="n" href="./c.html"`,
		`<a href="#file-1-2">src/Gun.java:2</a>`, "the same files as Ève", `in Gun.nextX (<a href="#file-1-31">src/Gun.java:31</a>)`, "tool.exe",
		"// città &lt;/ol&gt;", `<li id="file-1-2" class="suspect"`, `href="documents/b/notes%20%231.pdf"`, "&lt;script&gt;alert(2)", `<img src="documents/b/a.png"`)
	for _, active := range []string{"<script", "<svg", "script-src"} {
		resulttest.SaysTimes(t, page, active, 0)
	}
	if leak := regexp.MustCompile(`staff|href="[^#]|#file`).FindString(pageAt(t, out, "students", "b.html")); leak != "" {
		t.Errorf("the student's page holds %q", leak)
	}
	want := []string{"b/a.png", "b/evil.html.txt", "b/evil.svg.txt", "b/notes #1.pdf"}
	if got := filesUnder(t, filepath.Join(out, "staff", "documents")); !slices.Equal(got, want) {
		t.Errorf("the documents are %q, want %q", got, want)
	}
	resulttest.SaysInOrder(t, pageAt(t, out, "staff", "a.html"), "no copy of the work")
}

func TestKeptWorkFollowsTheClass(t *testing.T) {
	out, merged := t.TempDir(), t.TempDir()
	keep(t, out, "a", "old", map[string]string{"old.py": "pass"})
	keep(t, out, "a", "new", map[string]string{"A.java": "class A {}", "p/B.java": "class B {}"})
	keep(t, out, "gone", "x", map[string]string{"A.java": "class A {}", "README": "Hello"})
	if err := work.In(merged, "a").Take(work.In(out, "a")); err != nil {
		t.Fatal(err)
	}
	for _, dir := range []string{out, merged} {
		if err := Write(dir, eachOf(resulttest.With("a"))); err != nil {
			t.Fatal(err)
		}
		want := []string{"a.html", "contents/a.json", "joined/a.java", "sources/a/A.java", "sources/a/p/B.java"}
		if got := filesUnder(t, filepath.Join(dir, "staff")); !slices.Equal(got, want) {
			t.Errorf("staff holds %q, want %q", got, want)
		}
		resulttest.SaysInOrder(t, pageAt(t, dir, "staff", "joined", "a.java"), "class A {} class B {}")
	}
}

func TestBugsPageHasABoardAndACommentForEachGroup(t *testing.T) {
	stuck := resulttest.MethodWith("move", 1, resulttest.GunStuck(t))
	stuck.Answers = []string{"1", "2", "3"}
	dir := siteOf(t, resulttest.With("b", stuck), resulttest.With("c", resulttest.MethodWith("move", 1)), resulttest.With("=a", stuck))
	page := pageAt(t, dir, "bugs.html")
	resulttest.SaysInOrder(t, wordsOn(page), "1. move 2 submissions", "At an edge", "Before", "Expected", "Who has it =a b",
		"never a verdict", "b =a 3, in 1 method")
	resulttest.SaysInOrder(t, wordsOn(pageAt(t, dir, "index.html")), "Commonest bugs", "move 2 At an edge")
	resulttest.SaysInOrder(t, pageAt(t, dir, "staff", "b.html"), `href="../bugs.html#bug-1">2 submissions`)
	comments, err := base64.StdEncoding.DecodeString(html.UnescapeString(regexp.MustCompile(`base64,([^"]*)`).FindStringSubmatch(page)[1]))
	if err != nil {
		t.Fatal(err)
	}
	resulttest.SaysInOrder(t, string(comments), "submission,method,mark,reason '=a,comment,,move: At an edge", "b,comment,,")
}
