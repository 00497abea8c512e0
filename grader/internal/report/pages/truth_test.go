package pages

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
	"github.com/trenta/trenta/grader/internal/work"
)

func written(t *testing.T, dir string, submissions ...Submission) string {
	t.Helper()
	if err := Write(dir, sourceOf(submissions...)); err != nil {
		t.Fatal(err)
	}
	return dir
}

func pageName(submission string) string { return files.Name(submission) + ".html" }

func wrongValue(check, expected, actual string) conformance.Failure {
	return conformance.Failure{Check: check, Rule: "The rule of " + check, Calls: []string{"f()"}, Expected: expected, Actual: actual}
}

func TestClassPageHasErrorsLatenessAndAutomaticMarks(t *testing.T) {
	pending := func(name string, held int, failures ...conformance.Failure) *result.Result {
		r := resulttest.With(name, resulttest.MethodWith("move", held, failures...))
		r.Manual = &result.Manual{Share: 50, Criteria: []result.Criterion{{Name: "design", Weight: 1}}}
		r.Score()
		return r
	}
	dir := written(t, t.TempDir(),
		Submission{Result: pending("team 10", 1), Late: true}, Submission{Result: pending("team 9", 1, wrongValue("x", "1", "2"))},
		Submission{Result: &result.Result{Submission: "team 11"}, Fault: "the disk is full"})
	words := wordsOn(pageAt(t, dir, "index.html"))
	resulttest.SaysInOrder(t, words, "submissions 3 not marked yet 2 error 1 late 1 automatic mean 22.5",
		"team 9 15 not marked yet 15 team 10 30 not marked yet, late 30 team 11 error Mean of the class 22.5 22.5",
		"team 11 error the disk is full")
	resulttest.SaysTimes(t, words, "0.0", 0)
	resulttest.SaysInOrder(t, wordsOn(pageAt(t, dir, "staff", pageName("team 10"))), "← team 9", "team 11 →", "handed in late")
	resulttest.SaysInOrder(t, pageAt(t, dir, "staff", pageName("team 11")), "no fault of theirs", "the disk is full")
	if _, err := os.Stat(filepath.Join(dir, "students", pageName("team 11"))); err == nil {
		t.Error("a submission with no result has a student's page")
	}
}

func TestABugGroupShowsNothingOfOneStudentAndOpensEachAtItsLines(t *testing.T) {
	dir := t.TempDir()
	var class []Submission
	for i, name := range []string{"ann", "bob", "cyd"} {
		own, thrown := wrongValue("edge", "1", "secret of "+name), wrongValue("any", "1", "")
		own.Output, thrown.Output = "secret print", "secret print"
		thrown.Fault = &conformance.Fault{Kind: "exception", Message: "IndexError", Where: []string{"deep (m.py:4)"}, Source: "secret line"}
		r := resulttest.With(name, resulttest.MethodWith("m.first", 1, own), resulttest.MethodWith("m.second", 1, thrown))
		r.Digest, r.Methods[0].Answers = "d", []string{"1"}
		if i == 2 {
			r.Methods[1] = resulttest.MethodWith("m.second", 1)
			r.Methods[0].Suspects = []conformance.Suspect{{File: "m.py", Line: 3}}
		}
		keep(t, dir, name, "d", map[string]string{"m.py": "x = first(1)\ndef first(n):\n    return first(n)\ndeep()\n"})
		class = append(class, Submission{Result: r})
	}
	page := pageAt(t, written(t, dir, class...), "bugs.html")
	resulttest.SaysTimes(t, page, "secret", 0)
	resulttest.SaysInOrder(t, page, `href="staff/ann.html#bug-in-m.first"`, "IndexError", `href="staff/bob.html#bug-in-m.second"`)
	resulttest.SaysInOrder(t, pageAt(t, dir, "staff", "bob.html"),
		`<a id="bug-in-m.first"></a>`, `<li id="file-1-2">`,
		`<li id="file-1-4" class="suspect" title="a suspect line for m.second"><a id="bug-in-m.second">`)
	resulttest.SaysInOrder(t, pageAt(t, dir, "staff", "cyd.html"), `<li id="file-1-3" class="suspect" title="a suspect line for m.first"><a id=`)
}

func TestManyGoodSubmissionsWithOneAnswerArePointedOut(t *testing.T) {
	for right, want := range map[int]int{2: 1, 20: 0} {
		var class []*result.Result
		for i := range 3 + right {
			m := resulttest.MethodWith("move", 3)
			if i < 3 {
				m = resulttest.MethodWith("move", 2, wrongValue("tie", "X", "O"))
			}
			class = append(class, resulttest.With(fmt.Sprint("s", i), m))
		}
		resulttest.SaysTimes(t, pageAt(t, siteOf(t, class...), "index.html"), "--waive move/tie", want)
	}
}

func TestCommentsFollowTheirLines(t *testing.T) {
	dir, r := t.TempDir(), resulttest.With("a", resulttest.MethodWith("move", 1))
	r.Digest, r.Comments = "d", []string{"One\n<two>"}
	keep(t, dir, "a", "d", map[string]string{"m.py": "far\n\nabove\n\n  x = <1>\nbelow\nfar\n"})
	written(t, dir, Submission{Result: r, LineComments: []work.Comment{
		{Place: work.Place{File: "m.py", Line: 2, Code: "x = <1>"}, Text: "A <name>\nwould help"},
		{Place: work.Place{File: "m.py", Line: 1, Code: "gone()"}, Text: "Why?"},
	}})
	page := pageAt(t, dir, "students", "a.html")
	resulttest.SaysInOrder(t, page, "One<br>&lt;two&gt;", "line 1 of an earlier version", "gone()", "Why?",
		"m.py, line 5", "above", `x = &lt;1&gt;<p class="remark">A &lt;name&gt;<br>would help`, "below")
	resulttest.SaysTimes(t, page, "far", 0)
}

func TestAStudentsCommandHasNoneOfTheInstructorsPaths(t *testing.T) {
	for command, want := range map[string]string{
		`trenta grade /home/x/exam '/home/x/class/O'\''Neil A' --seed 5 --pass 18`:              `. --seed 5 --pass 18`,
		`trenta grade exam c/a --seed 5 --classpath '/home/x y/lib.jar' --classpath ../x/jars/`: `. --seed 5 --classpath lib.jar --classpath jars`,
		`trenta grade exam a --build 'cc -I/home/x/inc -o m src/m.c' --exec ./m`:                `. --build 'cc -Iinc -o m src/m.c' --exec ./m`,
		`trenta grade "C:\My x\exam" C:\x\a --stdio "C:\x\python.exe m.py"`:                     `. --stdio "python.exe m.py"`,
	} {
		if got := studentsCommand(command, "exam"); got != "trenta grade exam "+want {
			t.Errorf("%s becomes %s", command, got)
		}
	}
}

func TestTheFirstDifferenceIsMarked(t *testing.T) {
	long := strings.Repeat("a", 300)
	for _, c := range []struct{ expected, actual, want string }{
		{"[1, 2, 3, 4]", "[1, 2, 5, 4]", "0 [1, 2, <u>5</u>, 4]"},
		{long + "b", long + "<", "a<u>&lt;</u>"},
		{"one\nthe second\nthree", "one\nthe secund\nthree", "2 the sec<u>u</u>nd"},
	} {
		_, d := compare(wrongValue("x", c.expected, c.actual))
		resulttest.SaysInOrder(t, fmt.Sprint(d.Line, " ", d.Actual), c.want)
	}
}
