package plan

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/suite"
)

func TestFailuresAreFoundAndShrunk(t *testing.T) {
	constant := func(n *expr.Node) func(*fakeRun, []*expr.Node) *expr.Node {
		return func(*fakeRun, []*expr.Node) *expr.Node { return n }
	}
	dropsRepeats := functions{"top": func(r *fakeRun, args []*expr.Node) *expr.Node {
		return expr.Collect(expr.List, slices.CompactFunc(right()["top"](r, args).Args, expr.Equal))
	}}
	holdsTwo := functions{"push": func(r *fakeRun, args []*expr.Node) *expr.Node {
		r.stack = append(r.stack[:min(len(r.stack), 1)], args[0])
		return &expr.Node{Op: expr.Null}
	}}
	for _, test := range []struct {
		name, manifest, lines string
		changed               functions
		want                  string // a pattern
	}{
		{"drawn", moduleManifest, "generate 100 cases\nlet xs = listOf(random(-3, 9), 1, 8)\nlet k = random(0, len(xs))\nwant m.top(xs, k)",
			dropsRepeats, `want m.top\(\[0, 0\], 2\) == \[0, 0\]`},
		{"a where still holds", moduleManifest, "generate 100 cases\nlet xs = listOf(random(0, 9), 0, 8)\nwhere !(0 in xs)\nwant m.top(xs, len(xs))",
			dropsRepeats, `want m.top\(\[1, 1\], 2\) == \[1, 1\]`},
		{"varied", moduleManifest, "generate 100 cases\nwant m.top([3, 1, 2], 2) == [3, 2]", dropsRepeats, `want m.top\(\[0, 0\], 2\) == \[0, 0\]`},
		{"a sequence", moduleManifest, "generate 50 sequences\nstep given m.push(random(0, 9))\nstep m.pop()", holdsTwo,
			`(given m.push\(\d\); ){3}want m.pop\(\) == \d; want m.pop\(\) == \d(; want m.pop\(\) == 0)?`},
		{"an exception is left out", moduleManifest, "generate 20 cases\nwant m.half(random(0, 99))",
			functions{"half": func(_ *fakeRun, args []*expr.Node) *expr.Node { return expr.Number(whole(args[0]) / 2) }}, ``},
		{"or asked for", moduleManifest, "generate 20 cases\nwant m.half(random(0, 99)) or throws",
			functions{"half": func(_ *fakeRun, args []*expr.Node) *expr.Node { return expr.Number(whole(args[0]) / 2) }},
			`want m.half\(1\) throws ValueError`},
		{"also in a step", moduleManifest, "generate 20 sequences\nstep m.push(1)\nstep m.pop() throws IndexError",
			functions{"pop": constant(expr.Number(1))}, `want m.pop\(\) throws IndexError`},
		{"a step of several lines", moduleManifest, "generate 20 sequences\nlet n = 0\nstep\nlet n = n + 1\ndo m.push(n)\n" +
			"step\nwhere n > 0\nwant m.pop() == n\nlet n = n - 1", functions{"pop": constant(expr.Number(1))},
			`do m.push\(1\); do m.push\(2\); want m.pop\(\) == 2`},
		{"another right answer", moduleManifest, "generate 30 cases\nlet n = random(1, 99)\nwant m.factor(n) satisfies reference.divides(result, n)",
			functions{"factor": constant(expr.Number(1))}, ``},
		{"a wrong one", moduleManifest, "generate 30 cases\nwant m.factor(12) satisfies result > 0 && reference.divides(result, 12)",
			functions{"factor": constant(expr.Number(2))}, `want m.factor\(1\) satisfies .*reference.divides\(result, 1\), 1`},
		{"one that breaks the checker", moduleManifest, "want m.factor(4) satisfies reference.divides(result, 4)",
			functions{"factor": constant(expr.Text("two"))}, `want m.factor\(4\) satisfies .*`},
		{"any order", moduleManifest, "want m.top([1, 2, 2], 3) unordered",
			functions{"top": func(_ *fakeRun, args []*expr.Node) *expr.Node { return args[0] }}, ``},
		{"but each as often", moduleManifest, "want m.top([1, 2, 2], 3) unordered", dropsRepeats, `.* unordered \[2, 2, 1\]`},
		{"one of a way's list", rowManifest, "generate 20 boards\nwant m.first(boardOf(config)) in reference.good()",
			functions{"first": constant(expr.Number(0))}, `on X\.; want m.first\(\[\["X", null\]\]\) in \[1\]`},
		{"a written board stays", rowManifest, "on X..X.\nwant m.first(boardOf(config))",
			functions{"first": constant(expr.Number(0))}, `on X\.\.X\.; .* == 1`},
		{"a where before cells", rowManifest, "generate 5 boards\nwhere cols > 2\ncells X\nwant m.factor(x)",
			functions{"factor": constant(expr.Number(-1))}, `on [.X]{3}; want m.factor\(\d\) == \d`},
	} {
		t.Run(test.name, func(t *testing.T) {
			f, err := newFixture(t, test.manifest, test.lines)
			if err != nil {
				t.Fatal(err)
			}
			if got := f.smallestFailure(t, nil); got != "" {
				t.Errorf("the reference fails %s", got)
			}
			if got := f.smallestFailure(t, test.changed); !regexp.MustCompile("^" + test.want + "$").MatchString(got) {
				t.Errorf("the failure is %q, want %s", got, test.want)
			}
		})
	}
}

func TestMistakesNameTheirCauseAndLine(t *testing.T) {
	for lines, want := range map[string]string{
		"want m.coin()": "3: the reference does not repeat itself",
		"generate 9 cases\nlet n = random(0, 9)\nwhere n > 9\nwant m.half(n)": "5: only 0 of 380 generated cases suit this case, mostly because where n > 9 is false",
		"generate 9 cases\nwant m.half(2 * random(0, 9) + 1)":                 "4: only 0 of 380 generated cases suit this case, mostly because the reference has no answer: m.half(",
		"generate 9 sequences\nstep m.pop()":                                  "4: only 0 of",
		"generate 9 cases\nwant m.spin(random(0, 99))":                        "3: the reference hangs on several of these cases",
		"generate 9 cases\nwant m.factor(4) satisfies 4 % result == 0":        "4: it is not clear whether 4 in the condition stands for the argument",
		"generate 9 cases\nwant m.coin()":                                     "3: nothing varies",
		"generate 9 cases\nlet n = random(1, 9)\nwant m.factor(n) == 0":       "5: the reference fails this",
		"generate 9 cases\nlet n = TODO\nwant m.factor(n)":                    "4: replace TODO",
		"generate 1 boards\nwhere cols > 9\nwant m.factor(1)":                 "4: only 0 of 1200 generated boards suit this case, mostly because where cols > 9 is false",
		"on XX\ncells .\nwant m.factor(x)":                                    "3: the case asserts nothing here: no board has such a cell",
		"want m.factor(4) satisfies result > 4":                               "3: the reference fails this: m.factor(4) gives 4, which does not satisfy result > 4",
		"want m.factor(4) satisfies reference.nothing(result)":                "3: the reference fails this: m.factor(4) gives 4, and then reference.nothing(4) gives there is no nothing",
		"want m.factor(4) satisfies 1 < 2":                                    "3: the condition after satisfies does not depend on result",
		"want m.factor(4) satisfies m.divides(result, 4)":                     "3: a condition is worked out outside the submission",
		"want m.factor(4) satisfies resutl > 1":                               "3: unknown variable resutl",
		"want reference.divides(m.factor(4), 4) == true":                      "3: reference.divides runs outside the submission",
		"want sum(m.top([1], 1)) == 1":                                        "3: sum works on values that are known before",
		"want m.factor(listOf(1, 0, 99999))":                                  "3: a length of 99999 is more than can be drawn",
	} {
		if _, err := newFixture(t, rowManifest, lines); !strings.Contains(fmt.Sprint(err), "a.txtar:"+want) {
			t.Errorf("%q gives the error %v, want %q", lines, err, want)
		}
	}
}

func TestGeneratorsAndFunctionsNest(t *testing.T) {
	for value, want := range map[string]string{
		`(textOf("ab", 2, 3), {oneOf("k", "l"): [random(1.0, 2.0)]})`: `\("[ab]{2,3}", \{"[kl]": \[[12]\.\d+\]\}\)`,
		`sorted(set(listOf(random(1, 2), 9, 9)))`:                     `\[(1|2|1, 2)\]`,
		`dict(listOf((1, abs(random(-2, -1))), 2, 2))`:                `\{1: [12]\}`,
		`max(sum([1, 2]), min(random(0, 9), 4), len("ab"))`:           `[34]`,
		`reference.top([random(1, 2), 7], 2)[0]`:                      `7`,
	} {
		f, err := newFixture(t, moduleManifest, "generate 10 cases\nlet v = "+value+"\nwant m.factor(v)")
		if err != nil {
			t.Fatalf("%s: %v", value, err)
		}
		seen := map[string]bool{}
		for _, c := range f.scripts() {
			if got := f.written(c); !regexp.MustCompile("== "+want+"$").MatchString(got) || seen[got] {
				t.Errorf("%s gives %s, want %s, and each once", value, got, want)
			}
			seen[f.written(c)] = true
		}
	}
}

func TestChanceIsThatOfTheBestConstantAnswer(t *testing.T) {
	f, err := newFixture(t, moduleManifest, "generate 40 cases\nlet n = oneOf(2, 4, 6, 7, 9)\nwant m.factor(n) satisfies reference.divides(result, n)")
	if err != nil {
		t.Fatal(err)
	}
	shares := map[string]int{}
	for _, c := range f.scripts() {
		shares[c.(*Script).Expected()]++
	}
	if got, want := fmt.Sprint(shares), "map[== 2:3 == 7:1 == 9:1]"; got != want {
		t.Errorf("the answers are %s, want %s", got, want)
	}
}

func TestARecordedAnswerMustRepeat(t *testing.T) {
	f, err := newFixture(t, moduleManifest, "want m.half(2)")
	if err != nil {
		t.Fatal(err)
	}
	for call, want := range map[string]string{"m.half(2)": "<nil>", "m.coin()": "does not repeat itself"} {
		suites := valueOr(suite.Read([]suite.Source{{Text: "method m.f\ncheck c\nwant " + call}}))
		s := f.Only(f.made, suites[0].Checks[0].Cases[0])
		s.Statements[0].Claim = valueOr(valueOr(f.Consult(s))[0].Claim(s.Statements[0].Claim))
		if err := f.Confirm(s); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives the error %v, want %s", call, err, want)
		}
	}
}

func TestSupportFunctionsNeedNoReference(t *testing.T) {
	const text = "method m.f\ncheck c 'C.'\ngenerate 5 cases\nlet n = random(1, 99)\nwant m.factor(n) satisfies support.divides(result, n)"
	a := valueOr(folder(t, map[string]string{assignment.ManifestFile: moduleManifest + "support = 's'", "s/s.py": "", "a.txtar": text}))
	p, made, err := planWith(t, a, options.Options{}, newFakeLibrary(a, right()))
	if err != nil {
		t.Fatal(err)
	}
	wrong := functions{"factor": func(*fakeRun, []*expr.Node) *expr.Node { return expr.Number(2) }}
	if got, want := (fixture{p, made}).smallestFailure(t, wrong), "want m.factor(1) satisfies support.divides(result, 1)"; got != want {
		t.Errorf("the failure is %q, want %q", got, want)
	}
}

func TestAChecksLimitGoesWithItsCases(t *testing.T) {
	f, err := newFixture(t, moduleManifest, "want m.half(2)\nseconds 7.5")
	if err != nil {
		t.Fatal(err)
	}
	s := f.scripts()[0].(*Script)
	if run := valueOr(s.whole(f.Reference.Dialect(), nil)); run.Limit != 7500*time.Millisecond || f.written(s) != "seconds 7.5; want m.half(2) == 1" {
		t.Errorf("the limit is %v, in %q", run.Limit, f.written(s))
	}
}

func TestScalingAndVaryingGiveMoreCases(t *testing.T) {
	f, err := newFixture(t, rowManifest, "generate 5 cases\nwant m.factor(random(0, 999))\ncase\nwant m.half(4) == 2\non X.\nwant m.first(boardOf(config))")
	if err != nil {
		t.Fatal(err)
	}
	if n := valueOr(f.Scaled(3).Plan(f.FirstReading())).Checks[0].Size(); n != 3*5+2 {
		t.Errorf("three times the cases are %d", n)
	}
	var varied []string
	for c := range suite.Cases(valueOr(f.VariedSuites())) {
		varied = append(varied, c.Body[0].String())
	}
	for _, want := range []string{`m.half\(\d\d\) == `, `m.half\(\d+\) throws ValueError`, `m.first\(\[\[null, .*\]\]\) == 0`} {
		if !slices.ContainsFunc(varied, regexp.MustCompile(want).MatchString) {
			t.Errorf("no variation is %s", want)
		}
	}
}
