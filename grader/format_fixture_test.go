package grader

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/invaders"
	"github.com/trenta/trenta/grader/draw"
)

// wrongStep is the failure of a program that gave actual after one step from config.
func wrongStep(t testing.TB, g engine.Game, check, config, actual string) conformance.Failure {
	t.Helper()
	format := g.Spec().Format
	parse := func(s string) *engine.Config {
		c, _, err := format.Scan(s)
		if err != nil {
			t.Fatal(err)
		}
		return c
	}
	state, _ := g.Start(parse(config), engine.Options{})
	if _, err := state.Step(""); err != nil {
		t.Fatal(err)
	}
	f := conformance.Failure{
		Check: check, Suite: "move.txtar:12", Config: config, Steps: 1,
		Calls:    []string{fmt.Sprintf("BattleField b = new BattleField(%q);", config), "b.move();"},
		Expected: format.Print(state.Config()), Actual: actual,
		Differences: format.Differences(state.Config(), parse(actual)),
		Boards:      conformance.Boards{Before: format.Picture(parse(config)), Expected: format.Picture(state.Config()), Actual: format.Picture(parse(actual))},
	}
	for _, rule := range g.Spec().Rules {
		if rule.Name == check {
			f.Rule = rule.Text
		}
	}
	return f
}

func gunStuck(t testing.TB) conformance.Failure {
	return wrongStep(t, invaders.New(), "gun-turns", "3|5|4 1R$2 2A1 $4 1G$", "3|5|3 1R1 $1 2A2 $4 1G$")
}

func thrownFailure(check string) conformance.Failure {
	return conformance.Failure{
		Check: check, Rule: "The gun's next column is one to its right.", Expected: "3",
		Calls:  []string{"Gun g = new Gun(2, 0);", "g.nextX();"},
		Output: "debug: gun at 2\n",
		Fault: &conformance.Fault{
			Kind: "exception", Message: "java.lang.NullPointerException", Source: "\t\treturn x + heading.dx;",
			Where: []string{"Gun.nextX (src/Gun.java:31)", "Gun.step (src/Gun.java:40)"},
		},
	}
}

// methodWith has some checks that hold, and one that fails for each failure.
func methodWith(name string, held int, failures ...conformance.Failure) Method {
	m := Method{Finding: conformance.Finding{Name: name, Cases: 40, Failures: failures}, Weight: 1}
	for i := range held {
		m.Checks = append(m.Checks, conformance.Check{Name: fmt.Sprint("rule-", i), Status: conformance.Held})
	}
	for _, f := range failures {
		m.Checks = append(m.Checks, conformance.Check{Name: f.Check, Status: conformance.Failed})
	}
	return m
}

func blockedMethod(name, reason string) Method {
	m := methodWith(name, 0)
	m.Blocked, m.Checks = reason, []conformance.Check{{Name: "rule-0", Status: conformance.Blocked}}
	return m
}

func resultWith(submission string, methods ...Method) *Result {
	r := &Result{
		Schema: schema, Assignment: "invaders", Submission: submission, Status: Graded, Seed: 7654321,
		Scoring: partial, Pass: 15, Methods: methods, Legend: invaders.New().Spec().Format.Legend(),
		Trenta: "v1.2.3", JDK: "17.0.9", Command: "trenta grade invaders SUBMISSION --seed 7654321",
	}
	r.score()
	return r
}

func ungradedResult(submission string, status Status, reason string) *Result {
	r := resultWith(submission, blockedMethod("BattleField.move", "it does not compile"))
	r.Status, r.Reason = status, reason
	r.score()
	return r
}

// mixedResult has a method of every kind that a report tells apart.
func mixedResult(t testing.TB) *Result {
	move := methodWith("BattleField.move", 6, gunStuck(t), thrownFailure("gun-moves"),
		wrongStep(t, invaders.New(), "army-turns", "2|3|1A2 $1G2 $", "2|3|1A2 $1 1G1 $"))
	move.Causes, move.Weight = []string{"Gun.nextX"}, 4
	r := resultWith("Student A", methodWith("BattleField.toString", 3), move, methodWith("Gun.nextX", 1, thrownFailure("next-x")),
		blockedMethod("BattleField.write", "no constructor works"), blockedMethod("BattleField.reload", "no constructor works"), methodWith("Gun.getX", 1))
	r.Choices, r.Pinned = engine.Reading{"turn": "own-step", "axes": "x-first"}, []string{"turn"}
	return r
}

func writtenAs(t testing.TB, r *Result, format string) string {
	t.Helper()
	var b strings.Builder
	if err := r.Write(&b, format, draw.Style{}); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// saysInOrder checks that text holds each part after the one before, however its prose is wrapped.
func saysInOrder(t testing.TB, text string, parts ...string) {
	t.Helper()
	rest := strings.Join(strings.Fields(text), " ")
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, text)
		}
	}
}

func saysTimes(t testing.TB, text, part string, want int) {
	t.Helper()
	if got := strings.Count(text, part); got != want {
		t.Errorf("%q appears %d times, want %d, in:\n%.5000s", part, got, want, text)
	}
}

const hostileText = "<img src=x onerror=alert(1)>]]>\x1b[2J\x00\u009b\u202e\xff"

// hostileResult has hostileText wherever a submission or its name can put text.
func hostileResult() *Result {
	const h = hostileText
	picture := func(row string) *engine.Picture {
		return &engine.Picture{Header: []engine.Label{{Name: "score", Value: row + h}}, Rows: []string{row + "<img\x1b"}}
	}
	failure := func(check string, fault *conformance.Fault) conformance.Failure {
		return conformance.Failure{
			Check: check, Rule: h, Suite: h, Calls: []string{h, h}, Config: h, Expected: "a\n" + h, Actual: h + "\n" + h, Differences: []string{h, h}, Output: h, Fault: fault,
		}
	}
	drawn := failure("drawn", nil)
	drawn.Boards = conformance.Boards{Before: picture("a"), Expected: picture("b"), Actual: picture("c")}
	m := methodWith("m", 1, drawn, failure("a", &conformance.Fault{Message: h + "!", Where: []string{h, h}, Source: h}), failure("b", nil), failure("c", nil), failure("d", nil))
	m.Blocked, m.Causes = h, []string{h}
	plain := m
	plain.Name, plain.Causes = h, nil
	r := resultWith(h, m, plain)
	r.Warnings, r.Flags, r.Command, r.JDK, r.Choices = []string{h}, []string{h}, h, h, engine.Reading{"turn": h}
	r.Adjustments = []Adjustment{{Mark: 3, Reason: h}}
	r.score()
	return r
}

func isHarmless(t testing.TB, what, text string) {
	t.Helper()
	for _, bad := range []string{"\x1b", "\x00", "\u009b", "\u202e", "\xff"} {
		if i := strings.Index(text, bad); i >= 0 {
			t.Errorf("%s holds %q: %q", what, bad, text[max(0, i-60):i+1])
		}
	}
}
