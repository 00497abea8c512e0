package c

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

func ask(t *testing.T, s target.Target, r engine.Request) fuzz.Reply {
	t.Helper()
	return must(s.Run(t.Context(), nil, []fuzz.Run{{Requests: []engine.Request{r}}}))[0].Replies[0]
}

func TestStandIns(t *testing.T) {
	if !canIntercept {
		t.Skip("this system has no stand-ins")
	}
	for name, described := range map[string][]string{
		"standins":     {"turn = 0; fill((int[2]){0, 0}, 2)", "cells is then [1, 1]", "cells is then [0, 0]"},
		"standins-cpp": {`motto = "?"; greet("a")`, `"a?"`, `""`},
	} {
		t.Run(name, func(t *testing.T) {
			if name != "standins" {
				testenv.NeedLong(t)
			}
			t.Parallel()
			l, dir := open(t, name)
			reference, s := launch(t, l, filepath.Join(dir, "reference"), true), launch(t, l, filepath.Join(dir, "work"), false)
			work, failures := s.Target.(target.Interceptor), map[string]*verdict.Failure{}
			standIns := target.StandIns{Methods: l.marked(), Answer: func(c target.Call) (string, error) {
				want := ask(t, reference, work.CallRequest(c))
				if c.Arguments != "" && want.Fault == nil && failures[c.Method] == nil {
					got := ask(t, s, work.CallRequest(c))
					if work.SameAnswer(want.Text, got) || !work.SameAnswer(want.Text, want) {
						t.Errorf("%v gives %v, and should give %s", c, got, want.Text)
					}
					failures[c.Method] = &verdict.Failure{}
					work.DescribeCall(failures[c.Method], c, want.Text, got)
				}
				return want.Text, nil
			}}
			checkCalls(t, l, s, dir, func(runs []fuzz.Run) ([]fuzz.Transcript, error) {
				return work.Intercept(t.Context(), nil, runs, standIns)
			})
			_, call, _ := strings.Cut(described[0], "; ")
			f := failures[call[:strings.Index(call, "(")]]
			if got := strings.Join(f.Calls, "; "); got != described[0] || f.Expected != described[1] || f.Actual != described[2] {
				t.Errorf("a call is described as %s, with %s and %s; want %q", got, f.Expected, f.Actual, described)
			}
			for name, want := range map[string]string{"reference.thrice": "6", "reference.none": "", "support.thrice": ""} {
				helper := &expr.Node{Op: expr.Helper, Name: name, Args: []*expr.Node{expr.Number(2)}}
				reply := ask(t, reference, must(reference.Request(helper, nil)))
				if reference.Value(reply).Text != want || want == "" && reply.Fault.Kind != fuzz.Missing {
					t.Errorf("%s gives %v, want %q", helper, reply, want)
				}
			}
		})
	}
}
