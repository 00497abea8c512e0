package exam_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

func same(_ *fake, text string) string { return text }

// ring is a game on one row, which a step turns one cell to the left. There are two ways to load it, and two to show it.
var ring = module{
	"parse": same, "build": same, "write": same, "draw": same,
	"step":  func(_ *fake, row string) string { return row[1:] + row[:1] },
	"count": func(_ *fake, row string) string { return strconv.Itoa(strings.Count(row, "b")) },
}

func ringCourse(t *testing.T) course {
	t.Helper()
	return newCourse(t, ring, `
[rubrics]
class = ["m.parse", "m.write", "m.count", "m.step"]
[board]
notation = "lines"
rows = [1, 1]
cols = [2, 6]
cells = ["b", "c"]
[python.ways]
"load(config)" = ['game = m.parse(config)', 'game = m.build(config)']
"move()" = 'game = m.step(game)'
"show()" = ['m.write(game)', 'm.draw(game)']
`,
		"method m.parse\ncheck short 'Short.'\nwant m.parse(\"bc\")\ncheck long 'Long.'\nwant m.parse(\"bcbc\")\n",
		"method m.write\ncheck any 'Any.'\nwant m.write(\"bc\")\n",
		"method m.count\ncheck one 'One.'\non 'bc'\ngiven load(config)\nwant m.count(game)\n"+
			"check any 'Any.'\ngenerate 100 boards\ngiven load(config)\nwant m.count(game)\n",
		"method m.step\ncheck a 'A.'\nload 'bc'\nmove\ncheck b 'B.'\nload 'bcc'\nmove\ncheck c 'C.'\nload 'bbc'\nmove\n"+
			"check d 'D.'\nload 'bbcc'\nmove\ncheck any 'Any.'\ngenerate 100 games\n")
}

func wide(row string) bool { return len(row) == 6 }

func TestWhoLoses(t *testing.T) {
	c := ringCourse(t)
	noLoad := ring.failing("parse", always, thrown).failing("build", always, thrown)
	for _, k := range []struct {
		name    string
		program module
		want    string
	}{
		{"right", ring, "parse:hh write:h count:hh step:hhhhh"},
		{"a wrong result", ring.failing("count", wide, nil), "parse:hh write:h count:hf step:hhhhh"},
		{"a wrong step", ring.failing("step", wide, nil), "parse:hh write:h count:hh step:hhhhf"},
		{"a missing function", ring.with("count", nil), "parse:hh write:h count:ff step:hhhhh"},
		{"one way to load is broken", ring.failing("parse", always, thrown), "parse:ff write:h count:hh step:hhhhh"},
		{"one way to load hangs", ring.failing("parse", always, hang), "parse:ff write:h count:hh step:hhhhh"},
		{"a way is broken where its own cases do not look", ring.failing("write", func(row string) bool { return row == "bbcc" }, thrown),
			"parse:hh write:f count:hh step:hhhhh"},
		{"a way hangs there", ring.failing("parse", func(row string) bool { return row == "bbcc" }, hang), "parse:hf write:h count:hh step:hhhhh"},
		{"every way to load is broken", noLoad, "parse:ff write:h count:bb step:bbbbb"},
		{"every way to load hangs", ring.failing("parse", always, hang).failing("build", always, hang), "parse:ff write:h count:bb step:bbbbb"},
		{"a function that always hangs", ring.failing("step", always, hang), "parse:hh write:h count:hh step:fffuu"},
	} {
		v := c.examine(c.start(k.program))
		if got := statuses(v); got != k.want {
			t.Errorf("%s: got %s, want %s", k.name, got, k.want)
		}
		for _, m := range v.Methods {
			has := func(s verdict.CheckStatus) bool {
				return slices.ContainsFunc(m.Checks, func(c verdict.Check) bool { return c.Status == s })
			}
			if has(verdict.Failed) != (len(m.Failures) > 0) || has(verdict.Blocked) != (m.Blocked != "") || has(verdict.Unproven) != (m.Unproven != "") {
				t.Errorf("%s: not every loss is explained: %+v", k.name, m)
			}
		}
	}
}

func TestAFailureIsShrunk(t *testing.T) {
	c := ringCourse(t)
	long := func(row string) bool { return len(row) > 4 }
	v := c.examine(c.start(ring.failing("step", long, nil).failing("count", long, thrown)))
	if count, step := v.Methods[2].Failures[0], v.Methods[3].Failures[0]; len(count.Config) != 5 || len(step.Config) != 5 || step.Steps != 1 {
		t.Errorf("count fails on %q, and step after %d steps from %q", count.Config, step.Steps, step.Config)
	}
}

func TestAFailureThatNeedsEarlierCases(t *testing.T) {
	c := ringCourse(t)
	tiring := ring.with("count", func(p *fake, row string) string {
		return ring.failing("count", func(string) bool { return p.calls["count"] > 20 }, nil)["count"](p, row)
	})
	if v := c.examine(c.start(tiring)); statuses(v) != "parse:hh write:h count:hf step:hhhhh" || !v.Methods[2].Failures[0].Flaky {
		t.Errorf("got %s, with %+v", statuses(v), v.Methods[2].Failures)
	}
	if v := c.examine(isolator{c.start(tiring)}); v.Next != "" {
		t.Errorf("with its runs kept apart, it gets %s", statuses(v))
	}
}

func TestHangsAndCrashesAreBoundedByACount(t *testing.T) {
	c := ringCourse(t)
	for _, k := range []struct {
		function string
		fault    *fuzz.Fault
		want     int
	}{
		{"count", hang, 1 + blame.MaxHangs},
		{"count", &fuzz.Fault{Kind: fuzz.Crash}, 1 + blame.MaxFatalScripts},
		{"step", hang, blame.MaxFatalChecks},
	} {
		log, err := exam.Observe(t.Context(), c.planner, &target.Submission{Target: c.start(ring.failing(k.function, always, k.fault))}, exam.Scope{})
		check(t, err)
		if got := len(log.Failures("")); got != k.want {
			t.Errorf("%s had %d cases with a %s, want %d", k.function, got, k.fault.Kind, k.want)
		}
	}
}

func TestACheckIsCounted(t *testing.T) {
	c := ringCourse(t)
	got := c.examine(c.start(ring.failing("count", wide, nil))).Methods[2].Checks[1]
	if got.Cases != 100 || got.Right < 50 || got.Right == 100 || got.Commonest < 15 || got.Commonest > 50 {
		t.Errorf("got %+v", got)
	}
	if hung := c.examine(c.start(ring.failing("count", wide, hang))).Methods[2].Checks[1]; hung.Cases != 100 || hung.NotRun != 100-hung.Right-blame.MaxHangs || hung.Right >= got.Right {
		t.Errorf("cases that were not run earn something: %+v", hung)
	}
}

func TestAHiddenCaseReachesNoPublicOne(t *testing.T) {
	right := module{"a": same}
	c := newCourse(t, right, "[rubrics]\nclass = ['m.a']\n", "method m.a\nhidden\ncheck secret 'Secret.'\nwant m.a(7)\n",
		"method m.a\ncheck open 'Open.'\nwant m.a(1)\n")
	telling := right.with("a", func(p *fake, arg string) string {
		p.calls[arg]++
		return "seen " + strconv.Itoa(p.calls["7"])
	})
	failures := c.examine(c.start(telling)).Methods[0].Failures
	if i := slices.IndexFunc(failures, func(f verdict.Failure) bool { return !f.Hidden }); failures[i].Actual != `"seen 0"` {
		t.Errorf("the public case gives %s", failures[i].Actual)
	}
}

func TestGamesAreCountedMoreCloselyIfTheyFailCheaply(t *testing.T) {
	c := ringCourse(t)
	for _, k := range []struct {
		program module
		played  int
	}{{ring, blame.FewGames}, {ring.failing("step", wide, nil), 200}, {ring.failing("step", wide, hang), blame.FewGames}} {
		if got := c.examine(c.start(k.program)).Methods[3].Games; got.Played != k.played || got.Right == 0 {
			t.Errorf("got %+v, want %d played", got, k.played)
		}
	}
}

func TestGamesThatAnotherMethodsHangsLeftUnplayedCostNothing(t *testing.T) {
	c := ringCourse(t)
	hangs := func(row string) bool { return len(row) > 3 }
	v := c.examine(c.start(ring.failing("parse", hangs, hang).failing("build", hangs, hang)))
	if got := v.Methods[3].Games; got.Right != got.Played || got.Blocked <= blame.MaxFatalGames {
		t.Errorf("got %+v, and %s", got, statuses(v))
	}
}

func TestGamesThatProveNothingEndSoon(t *testing.T) {
	c := ringCourse(t)
	log, err := exam.Observe(t.Context(), c.planner, &target.Submission{Target: c.start(ring.failing("step", always, thrown))}, exam.Scope{})
	check(t, err)
	if got, want := len(log.Failures("m.step")), 4+blame.FewGames+blame.FirstGames; got != want {
		t.Errorf("%d games were played, want %d", got, want)
	}
}

func TestCasesThatTimeLeftOutEarnNothing(t *testing.T) {
	c := ringCourse(t)
	for budget, want := range map[int]string{1: "parse:uu write:u count:uu step:uuuuu", 100: "parse:hh write:h count:hu step:hhhhu"} {
		p := c.start(ring)
		p.budget = budget
		if v := c.examine(p); statuses(v) != want || len(v.Flags) != 1 || v.Methods[3].Games.Right != 0 {
			t.Errorf("after %d runs: got %s, flags %q", budget, statuses(v), v.Flags)
		}
	}
}

func TestFailsStopsAtTheFirstFailure(t *testing.T) {
	c := ringCourse(t)
	for want, program := range map[bool]module{false: ring, true: ring.failing("count", always, nil)} {
		p := c.start(program)
		fails, err := exam.Fails(t.Context(), c.planner, &target.Submission{Target: p})
		if fails != want || err != nil || fails != (p.total["step"] == 4) {
			t.Errorf("fails is %v after %d steps, error %v", fails, p.total["step"], err)
		}
	}
}

func TestASubmissionThatDoesNotRun(t *testing.T) {
	c := ringCourse(t)
	for want, s := range map[string]*target.Submission{"parse:bb write:b count:bb step:bbbbb": {NotBuilt: "no"}, "": {Refused: "no"}} {
		if v := must(exam.Run(t.Context(), c.planner, s)); statuses(v) != want || v.NotCompiled+v.Refused != "no" {
			t.Errorf("got %+v", v)
		}
	}
}
