package pages

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/invaders"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
	"github.com/trenta/trenta/testdata/testenv"
)

func sourceOf(submissions ...Submission) Source {
	return Source{Submissions: func(yield func(Submission, error) bool) {
		for _, s := range submissions {
			if !yield(s, nil) {
				return
			}
		}
	}}
}

func eachOf(results ...*result.Result) Source {
	var submissions []Submission
	for _, r := range results {
		submissions = append(submissions, Submission{Result: r})
	}
	return sourceOf(submissions...)
}

func siteOf(t *testing.T, results ...*result.Result) string {
	t.Helper()
	dir := t.TempDir()
	if err := Write(dir, eachOf(results...)); err != nil {
		t.Fatal(err)
	}
	return dir
}

func pageAt(t *testing.T, path ...string) string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

// wordsOn returns a page's body without its tags.
func wordsOn(page string) string {
	_, body, _ := strings.Cut(page, "<body")
	return regexp.MustCompile(`<[^>]*>`).ReplaceAllString(body, " ")
}

func smallClass(t *testing.T) []*result.Result {
	class := []*result.Result{
		resulttest.With("b", resulttest.MethodWith("move", 1, resulttest.GunStuck(t), resulttest.ThrownFailure("x"), resulttest.ThrownFailure("y")), resulttest.MethodWith("write", 1)),
		resulttest.With("Ève", resulttest.MethodWith("move", 1, resulttest.GunStuck(t)), resulttest.MethodWith("write", 0, resulttest.ThrownFailure("x"))),
		resulttest.With("a", resulttest.MethodWith("move", 4), resulttest.MethodWith("write", 1)),
		resulttest.Ungraded("c", result.NotCompiled, "Gun.java:3: error\nmore"),
		resulttest.Ungraded("d", result.Refused, "the archive holds a link"),
	}
	for i, turn := range []string{"own-step", "same-step", "own-step"} {
		class[i].Choices = engine.Reading{"turn": turn}
	}
	class[0].Flags = []string{"the same files as Ève"}
	return class
}

func TestClassPageSumsUpTheClass(t *testing.T) {
	dir := siteOf(t, smallClass(t)...)
	index := pageAt(t, dir, "index.html")
	resulttest.SaysInOrder(t, wordsOn(index),
		"submissions 5 passed 2 failed 2 not compiled 1 refused 1 mean 13.8 median 12.5",
		"turn own-step 2 of 3 same-step 1 of 3",
		"a 30 passed 30 30 b 18 passed 7 30 c 0 failed, not compiled 0 d refused 0 Ève 7 failed 15 0",
		"move gun-turns 2 of 2 most of the class At an edge",
		"b passed the same files as Ève c failed, not compiled Gun.java:3: error d refused the archive holds a link")
	resulttest.SaysTimes(t, index, ">most of the class<", 1)
	resulttest.SaysTimes(t, index, `aria-label="mark 18: 1 submission"`, 1)
	for _, link := range regexp.MustCompile(`(?:href|src)="([^"#]*)"`).FindAllStringSubmatch(index, -1) {
		resulttest.SaysTimes(t, pageAt(t, dir, link[1]), pageSignature, 1)
	}
}

func TestStudentPageStandsAlone(t *testing.T) {
	class := smallClass(t)
	class[0].Adjustments = []result.Adjustment{{Method: "move", Mark: 20, Reason: "The handout was unclear."}}
	class[0].Score()
	page := pageAt(t, siteOf(t, class...), "students", "b.html")
	resulttest.SaysInOrder(t, wordsOn(page), "Total 25/30: passed Next: fix move", "move from 7 to 20: The handout was unclear.",
		"Before", "Expected", "Actual", "the gun is at column 4, expected 3", "Gun.java:31", "Seed 7654321 trenta v1.2.3 JDK 17.0.9", "trenta grade invaders")
	resulttest.SaysTimes(t, page, `<mark title="differs">`, 4)
	if leak := regexp.MustCompile(`Ève|href="[^#]|src=|url\(`).FindString(page); leak != "" {
		t.Errorf("the page holds %q", leak)
	}
}

func TestPageDrawsALargeBoardRoundItsDifference(t *testing.T) {
	board := func(bottom string) string { return "200|300|" + strings.Repeat("300 $", 199) + bottom }
	f := resulttest.WrongStep(t, invaders.New(), "gun-moves", board("250 1G49 $"), board("250 1G49 $"))
	page := pageAt(t, siteOf(t, resulttest.With("a", resulttest.MethodWith("move", 1, f))), "students", "a.html")
	resulttest.SaysTimes(t, page, `<mark title="differs">`, 4)
	resulttest.SaysTimes(t, page, "<td", 3*pageCols*pageRows)
	resulttest.SaysInOrder(t, page, "Columns 235 to 266 of 300 and rows 168 to 199 of 200 are drawn.")
}

func TestPagesKeepTextAsText(t *testing.T) {
	dir := siteOf(t, resulttest.Hostile(), resulttest.Ungraded("a", result.NotCompiled, resulttest.HostileText))
	for _, name := range []string{"index.html", "students/a.html", "students/" + files.Name(resulttest.HostileText) + ".html"} {
		page := pageAt(t, dir, name)
		resulttest.IsHarmless(t, name, page)
		resulttest.SaysTimes(t, page, "<img", 0)
		resulttest.SaysInOrder(t, page, "&lt;img src=x")
	}
}

func TestSiteChangesOnlyWhatItMust(t *testing.T) {
	class := smallClass(t)
	dir := siteOf(t, class...)
	page := func(name string) string { return filepath.Join(dir, "students", name+".html") }
	past := time.Unix(1e9, 0)
	if err := errors.Join(os.Chtimes(page("a"), past, past), os.WriteFile(page("notes"), []byte("mine"), 0o644)); err != nil {
		t.Fatal(err)
	}
	unreadable := errors.New("unreadable")
	if err := Write(dir, Source{Submissions: func(yield func(Submission, error) bool) { yield(Submission{}, unreadable) }}); !errors.Is(err, unreadable) {
		t.Errorf("the error is %v", err)
	}
	resulttest.SaysInOrder(t, pageAt(t, page("d")), "the archive holds a link")

	class[0].Pass = 29
	class[0].Score()
	if err := Write(dir, eachOf(class[:4]...)); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(page("a")); err != nil || !info.ModTime().Equal(past) {
		t.Errorf("an unchanged page was written again (%v)", err)
	}
	if _, err := os.Stat(page("d")); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the page of a submission that is gone remains (%v)", err)
	}
	resulttest.SaysInOrder(t, pageAt(t, page("b")), "Total 18/30: failed")
	resulttest.SaysInOrder(t, pageAt(t, page("notes")), "mine")
}

func TestSiteOfAnEmptyClass(t *testing.T) {
	resulttest.SaysInOrder(t, wordsOn(pageAt(t, siteOf(t), "index.html")), "submissions 0")
}

// tableDriver uses the table as a person would, and notes the rows that show after each act.
const tableDriver = `<script>
const seen = [], box = document.getElementById("filter");
const look = () => seen.push([...document.querySelectorAll("#marks tbody tr")].filter(r => r.offsetHeight).map(r => r.cells[0].textContent).join(" "));
const press = name => { const b = [...document.querySelectorAll("button")].find(b => b.textContent == name); b.focus(); document.activeElement.click(); look(); };
const type = text => { box.focus(); document.activeElement.value = text; box.dispatchEvent(new Event("input")); look(); };
press("Mark"); press("Mark"); press("move"); press("Submission"); type("EVE"); type("failed"); type("passed");
seen.push(document.getElementById("shown").textContent); type("");
document.title = seen.join("; ");
</script>`

func TestTableSortsAndFiltersInABrowser(t *testing.T) {
	testenv.NeedLong(t)
	testenv.Need(t, "chromium")
	dir := siteOf(t, smallClass(t)...)
	driven := filepath.Join(dir, "driven.html")
	if err := os.WriteFile(driven, []byte(pageAt(t, dir, "index.html")+tableDriver), 0o644); err != nil {
		t.Fatal(err)
	}
	args := strings.Fields("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --dump-dom")
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(driven), "/")}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "chromium", append(args, "--user-data-dir="+t.TempDir(), address.String())...)
	var stderr strings.Builder
	cmd.Stderr, cmd.WaitDelay = &stderr, time.Minute
	dom, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	want := "<title>c Ève b a d; a b Ève c d; b Ève a c d; a b c d Ève; Ève; c Ève; a b; 2 of 5; a b c d Ève</title>"
	if got := regexp.MustCompile(`<title>.*</title>`).Find(dom); string(got) != want {
		t.Errorf("the browser showed\n%s, want\n%s", got, want)
	}
}

// BenchmarkSite writes the pages of classes of 300 and 3,000. Everyone has one of ten common bugs, and one of their own.
func BenchmarkSite(b *testing.B) {
	r := resulttest.Mixed(b)
	common, own := len(r.Methods), len(r.Methods)+1
	r.Methods = append(r.Methods, resulttest.MethodWith("common", 5, resulttest.GunStuck(b)), resulttest.MethodWith("own", 5, resulttest.GunStuck(b)))
	for len(r.Methods) < 33 {
		r.Methods = append(r.Methods, resulttest.MethodWith(fmt.Sprint("method", len(r.Methods)), 5))
	}
	r.Score()
	answers := func(bug int) (all []string) {
		for i := range 32 {
			all = append(all, fmt.Sprint(bug, "-", i))
		}
		return all
	}
	resulttest.Growth(b, func(size int) func() {
		dir := b.TempDir()
		class := func(yield func(Submission, error) bool) {
			for i := range size {
				r.Submission, r.Methods[common].Answers, r.Methods[own].Answers = fmt.Sprint("student-", i), answers(i%10), answers(i)
				if !yield(Submission{Result: r}, nil) {
					return
				}
			}
		}
		return func() {
			if err := Write(dir, Source{Submissions: class}); err != nil {
				b.Fatal(err)
			}
		}
	})
}
