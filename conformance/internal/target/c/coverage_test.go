package c

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/fuzz"
)

func TestTrace(t *testing.T) {
	t.Parallel()
	if !canIntercept {
		t.Skip("there is no tracing here")
	}
	l, dir := open(t, "trace")
	s := launch(t, l, filepath.Join(dir, "work"), false)
	tracer := s.Target.(target.Tracer)
	for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(dir, "traces"))))) {
		code, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
		all := must(tracer.Trace(t.Context(), nil, []fuzz.Run{runOf(l, s, code)}))[0].Coverage
		coverage, lines, stack := all[len(all)-1], []int{}, []int{}
		for _, p := range coverage.Points {
			if tracer.Source(p.Line) != "}" { // compilers differ on whether that has code
				lines = append(lines, p.Number)
			}
		}
		for _, frame := range coverage.Stack {
			stack = append(stack, frame.Number)
		}
		slices.Sort(lines)
		if got := fmt.Sprint(slices.Compact(lines), coverage.Methods, stack); got != want {
			t.Errorf("%s ran %s, want %s", code, got, want)
		}
	}
}
