// Package conformancetest runs an assignment's suites on a Go program, from go test.
//
//	func TestGame(t *testing.T) {
//		conformancetest.Run(t, "invaders", conformancetest.Program(Parse, (*Game).Move))
//	}
//
// Each method of the assignment's board rubric is a subtest, such as TestGame/move,
// and each of its checks a subtest of that. A failure's log draws the smallest board that was found.
package conformancetest

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// Run grades a program by a built-in assignment's name, or an assignment folder's path. The
// seed is that of trenta grade, 1. The program runs in this process with no limit on its time,
// so go test's own -timeout ends a hang.
func Run(t *testing.T, assignment string, program fuzz.Program) {
	t.Helper()
	a, err := conformance.Load(assignment)
	if err != nil {
		t.Fatal(err)
	}
	verdicts, err := a.ExaminePrograms(t.Context(), conformance.Options{Seed: 1}, program)
	if err != nil {
		t.Fatal(err)
	}
	v := verdicts[0]
	if len(v.Choices) > 0 {
		t.Logf("choices: %v", v.Choices)
	}
	for _, method := range v.Methods {
		t.Run(method.Name, func(t *testing.T) {
			for _, check := range method.Checks {
				t.Run(check.Name, func(t *testing.T) { report(t, method, check) })
			}
		})
	}
}

func report(t *testing.T, method conformance.Finding, check conformance.Check) {
	switch check.Status {
	case conformance.Failed:
		i := slices.IndexFunc(method.Failures, func(f conformance.Failure) bool { return f.Check == check.Name })
		t.Error(draw(method.Failures[i]))
	case conformance.Blocked:
		t.Skip(method.Blocked)
	case conformance.Unproven:
		t.Skip(method.Unproven)
	}
}

// Program makes a program of a parser, a move and a String method that prints the
// configuration, as package fuzztest takes them. The input of a move is empty in a game
// whose steps take none. It answers load, move and show; use [fuzz.InProcess] for a game with more requests.
func Program[G fmt.Stringer](parse func(config string) (G, error), move func(g G, input string) error) fuzz.Program {
	return fuzz.InProcess(func() func(engine.Request) (string, error) {
		var game *G
		return func(r engine.Request) (string, error) {
			switch {
			case r.Name == "load":
				g, err := parse(r.Input())
				if err == nil {
					game = &g
				}
				return "", err
			case r.Name != "move" && r.Name != "show":
				return "", engine.ErrMissing
			case game == nil:
				return "", errors.New("no game is loaded")
			case r.Name == "move":
				return "", move(*game, r.Input())
			}
			return (*game).String(), nil
		}
	})
}
