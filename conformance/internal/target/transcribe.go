package target

import (
	"fmt"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
)

// Attempt is the function around a statement that threw and was meant to, so that the code goes on after it.
const Attempt = "attempt"

// A Transcriber is a dialect that writes a failure's statements as code that runs.
type Transcriber interface {
	// Transcribe sets the failure's calls and its program. The rest of the failure is filled in.
	Transcribe(f *verdict.Failure, statements []*expr.Node, ways script.Selection)
}

// Transcribe gives a failure the calls that lead to it, of which the last went wrong.
func Transcribe(d Dialect, f *verdict.Failure, statements []*expr.Node, ways script.Selection) {
	if t, ok := d.(Transcriber); ok {
		t.Transcribe(f, statements, ways)
		return
	}
	var calls []string
	for _, statement := range statements {
		calls = append(calls, d.Calls(statement, ways)...)
	}
	f.Calls = FoldRuns(calls, func(call string, n int) string { return fmt.Sprintf("%s  // %d times", call, n) })
}

// FoldRuns writes each run of three or more equal calls, before the last call, as one line.
func FoldRuns(calls []string, repeat func(call string, n int) string) (lines []string) {
	for i := 0; i < len(calls); {
		n := 1
		for i+n < len(calls)-1 && calls[i+n] == calls[i] {
			n++
		}
		if n < 3 {
			n, lines = 1, append(lines, calls[i])
		} else {
			lines = append(lines, repeat(calls[i], n))
		}
		i += n
	}
	return lines
}
