// Package resulttest makes results for tests, and checks what reports say of them.
package resulttest

import (
	"fmt"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/invaders"
	"github.com/trenta/trenta/grader/internal/result"
)

// WrongStep is the failure of a program that gave actual after one step from config.
func WrongStep(t testing.TB, g engine.Game, check, config, actual string) conformance.Failure {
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

func GunStuck(t testing.TB) conformance.Failure {
	return WrongStep(t, invaders.New(), "gun-turns", "3|5|4 1R$2 2A1 $4 1G$", "3|5|3 1R1 $1 2A2 $4 1G$")
}

func ThrownFailure(check string) conformance.Failure {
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

// MethodWith has some checks that hold, and one that fails for each failure.
func MethodWith(name string, held int, failures ...conformance.Failure) result.Method {
	m := result.Method{Finding: conformance.Finding{Name: name, Cases: 40, Failures: failures}, Weight: 1}
	for i := range held {
		m.Checks = append(m.Checks, conformance.Check{Name: fmt.Sprint("rule-", i), Status: conformance.Held})
	}
	for _, f := range failures {
		m.Checks = append(m.Checks, conformance.Check{Name: f.Check, Status: conformance.Failed})
	}
	return m
}

func BlockedMethod(name, reason string) result.Method {
	m := MethodWith(name, 0)
	m.Blocked, m.Checks = reason, []conformance.Check{{Name: "rule-0", Status: conformance.Blocked}}
	return m
}

func With(submission string, methods ...result.Method) *result.Result {
	r := &result.Result{
		Schema: result.Schema, Assignment: "invaders", Submission: submission, Status: result.Graded, Seed: 7654321,
		Scoring: result.Partial, Pass: 15, Methods: methods, Legend: invaders.New().Spec().Format.Legend(),
		Trenta: "v1.2.3", JDK: "17.0.9", Command: "trenta grade invaders SUBMISSION --seed 7654321",
	}
	r.Score()
	return r
}

func Ungraded(submission string, status result.Status, reason string) *result.Result {
	r := With(submission, BlockedMethod("BattleField.move", "it does not compile"))
	r.Status, r.Reason = status, reason
	r.Score()
	return r
}

// Mixed has a method of every kind that a report tells apart.
func Mixed(t testing.TB) *result.Result {
	move := MethodWith("BattleField.move", 6, GunStuck(t), ThrownFailure("gun-moves"),
		WrongStep(t, invaders.New(), "army-turns", "2|3|1A2 $1G2 $", "2|3|1A2 $1 1G1 $"))
	move.Causes, move.Weight = []string{"Gun.nextX"}, 4
	r := With("Student A", MethodWith("BattleField.toString", 3), move, MethodWith("Gun.nextX", 1, ThrownFailure("next-x")),
		BlockedMethod("BattleField.write", "no constructor works"), BlockedMethod("BattleField.reload", "no constructor works"), MethodWith("Gun.getX", 1))
	r.Choices, r.Pinned = engine.Reading{"turn": "own-step", "axes": "x-first"}, []string{"turn"}
	return r
}

const HostileText = "<img src=x onerror=alert(1)>]]>\x1b[2J\x00\u009b\u202e\xff"

// Hostile has hostileText wherever a submission or its name can put text.
func Hostile() *result.Result {
	const h = HostileText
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
	m := MethodWith("m", 1, drawn, failure("a", &conformance.Fault{Message: h + "!", Where: []string{h, h}, Source: h}), failure("b", nil), failure("c", nil), failure("d", nil))
	m.Blocked, m.Causes = h, []string{h}
	plain := m
	plain.Name, plain.Causes = h, nil
	r := With(h, m, plain)
	r.Warnings, r.Flags, r.Command, r.JDK, r.Choices = []string{h}, []string{h}, h, h, engine.Reading{"turn": h}
	r.Adjustments = []result.Adjustment{{Mark: 3, Reason: h}}
	r.Score()
	return r
}

// SpelledChecks reads a check from each letter: held, failed or blocked, and in
// capitals if it is trivial.
func SpelledChecks(letters string) []conformance.Check {
	statuses := map[rune]conformance.CheckStatus{
		'h': conformance.Held, 'H': conformance.Held, 'f': conformance.Failed, 'F': conformance.Failed, 'b': conformance.Blocked,
	}
	var checks []conformance.Check
	for _, letter := range letters {
		checks = append(checks, conformance.Check{Status: statuses[letter], Trivial: letter < 'a'})
	}
	return checks
}

func WeighedMethod(name, checks string, weight int) result.Method {
	return result.Method{Finding: conformance.Finding{Name: name, Checks: SpelledChecks(checks)}, Weight: weight}
}

// Secret has SECRET in everything that students are not to see yet.
func Secret() *result.Result {
	byFailure := ThrownFailure("a")
	byFailure.Hidden, byFailure.Calls = true, []string{"SECRET"}
	m := MethodWith("m", 3, byFailure, conformance.Failure{Check: "b", Expected: "SECRET"}, ThrownFailure("open"))
	m.Checks[4].Hidden = true
	blocked := BlockedMethod("n", "SECRET did not load")
	blocked.Checks[0].Hidden = true
	r := With("s", m, blocked, MethodWith("o", 1))
	r.Flags = []string{"SECRET"}
	return r
}
