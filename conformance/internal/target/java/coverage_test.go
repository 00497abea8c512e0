package java

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/fuzz"
)

// tracedSource has each thing whose offsets a probe moves: both kinds of switch, a handler, a wide instruction, and an
// object that is not yet initialised at a jump.
const tracedSource = `package game;
public class BattleField {
    BattleField(int rows, int cols) {}
    static int rows(int n) {
        switch (n) {
            case 1: return 10;
            case 2: case 3: return 20;
            default: n += 1000;
        }
        switch (n) {
            case 1500: return cols("x");
            case 9000: return 1 / (n - 9000);
        }
        return new StringBuilder(n > 1005 && n < 1010 ? "long" : "a").length() + (int) (n * 1L << 40);
    }
    static int cols(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            return -1;
        }
    }
    static void move(boolean endless) {
        while (endless) {
            cols("1");
        }
        System.exit(0);
    }
}
`

func TestTrace(t *testing.T) {
	l := sharedLauncher(t)
	dir, file := t.TempDir(), "game/BattleField.java"
	if err := os.Mkdir(filepath.Join(dir, "game"), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, file), []byte(strings.ReplaceAll(tracedSource, "\n", "\r\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := l.Launch(t.Context(), target.Job{Dir: dir, Library: true, Roots: []string{"BattleField"}})
	if err != nil || s.Unrunnable() != "" {
		t.Fatal(s, err)
	}
	defer s.Close()

	type seen struct {
		result          string
		lines, branches []int
		methods         string
	}
	tests := [][]struct {
		code string
		want seen
	}{{
		{"new BattleField(1, 1)", seen{"BattleField Object", []int{3}, nil, "BattleField(int,int)"}},
		{"BattleField.rows(3)", seen{"20", []int{5, 7}, nil, "BattleField.rows"}},
		{"BattleField.rows(8000)", seen{"exception", []int{5, 8, 10, 12}, nil, "BattleField.rows"}},
		{"BattleField.rows(500)", seen{"-1", []int{5, 8, 10, 11, 18, 19, 20}, nil, "BattleField.cols BattleField.rows"}},
		{"BattleField.rows(0)", seen{"1", []int{5, 8, 10, 14}, []int{14}, "BattleField.rows"}},
		{"BattleField.rows(7)", seen{"4", []int{5, 8, 10, 14}, []int{14, 14}, "BattleField.rows"}},
	}, {
		{"BattleField.move(true)", seen{"timeout", []int{18, 24, 25}, []int{24}, "BattleField.cols BattleField.move"}},
	}, {
		{"BattleField.move(false)", seen{"exit", []int{27}, nil, "BattleField.move"}},
	}}
	runs := make([]fuzz.Run, len(tests))
	for i, steps := range tests {
		for _, step := range steps {
			code, err := expr.Parse(step.code)
			if err != nil {
				t.Fatal(err)
			}
			request, err := s.Request(code, nil)
			if err != nil {
				t.Fatal(err)
			}
			runs[i].Requests = append(runs[i].Requests, request)
		}
	}
	tracer := s.Target.(target.Tracer)
	traces, err := tracer.Trace(t.Context(), nil, runs)
	if err != nil || len(traces) != len(runs) {
		t.Fatalf("%d traces, %v", len(traces), err)
	}
	for i, steps := range tests {
		for j, step := range steps {
			reply, coverage := traces[i].Replies[j], traces[i].Coverage[j]
			got := seen{result: s.Value(reply).Text, methods: strings.Join(coverage.Methods, " ")}
			if reply.Fault != nil {
				got.result = string(reply.Fault.Kind)
			}
			for _, p := range coverage.Points {
				if p.Branch {
					got.branches = append(got.branches, p.Number)
				} else {
					got.lines = append(got.lines, p.Number)
				}
			}
			slices.Sort(got.lines)
			got.lines = slices.Compact(got.lines)
			if !reflect.DeepEqual(got, step.want) {
				t.Errorf("%s: got %v, want %v; its fault is %v", step.code, got, step.want, reply.Fault)
			}
		}
	}
	thrower := target.Line{File: file, Number: 12}
	if got := traces[0].Coverage[2].Stack; !slices.Equal(got, []target.Line{thrower}) {
		t.Errorf("the exception's stack is %v, want %v", got, thrower)
	}
	if got, want := tracer.Source(thrower), "case 9000: return 1 / (n - 9000);"; got != want {
		t.Errorf("line 12 is %q, want %q", got, want)
	}
}
