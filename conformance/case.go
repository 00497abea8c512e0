package conformance

import (
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A testCase can be put to a submission through any selection of ways. It does not change.
type testCase interface {
	source() *suite.Case
	// families lists those whose ways it may take.
	families() []string
	run(v *view, s script.Selection) (fuzz.Run, error)
	judge(x *exam, v *view, s script.Selection, t *fuzz.Transcript) (outcome, error)
}

// An ending is how a case went. Of several tries, the lowest tells most.
type ending int

const (
	passed ending = iota
	failed
	// doubtful is a pass whose set-up did not look right.
	doubtful
	// blocked is a case that could not be set up or observed.
	blocked
)

// A tally counts cases by their endings.
type tally [blocked + 1]int

// passes returns the number of cases whose results were right.
func (t tally) passes() int { return t[passed] + t[doubtful] }

// convincing reports whether the cases that passed speak for those that were
// blocked. A few may pass by luck, as a getter that returns 0 does in a corner.
func (t tally) convincing() bool {
	return t[blocked] == 0 && t.passes() > 0 || t[passed] > 0 && 3*t[passed] >= t[blocked]
}

// An outcome is one try of one case.
type outcome struct {
	ending    ending
	testCase  testCase
	selection script.Selection
	// wrong holds the header fields that were wrong, unseen those that could not be observed.
	wrong, unseen engine.Set
	fault         *fuzz.Fault
	// inWay says that the fault arose while setting up or observing, where another way might avoid it.
	inWay bool
	// otherBoard says that a board was loaded, and another one shown.
	otherBoard bool
	flaky      bool
	// finding is set for a game.
	finding *fuzz.Finding
	// tell describes a try that did not pass.
	tell func() Failure
}

// reason says in one line why a case was blocked.
func (o *outcome) reason() string {
	f := o.tell()
	what := strings.Join(f.Differences, "; ")
	switch {
	case f.Fault != nil && len(f.Fault.Where) > 0:
		what = f.Fault.Message + ", in " + f.Fault.Where[0]
	case f.Fault != nil:
		what = f.Fault.Message
	case what == "":
		what = fmt.Sprintf("it gives %.80s, expected %.80s", f.Actual, f.Expected)
	}
	return fmt.Sprintf("cases could not be set up or observed: at %.120s, %.400s", strings.TrimSuffix(f.Calls[len(f.Calls)-1], ";"), what)
}

// describe turns a fault into its record, with the student's own files.
func (x *exam) describe(f *fuzz.Fault) *Fault {
	if f == nil {
		return nil
	}
	told := &Fault{Kind: string(f.Kind), Message: strings.ToValidUTF8(f.Message, "\uFFFD"), Where: f.Where}
	if x.subject.java != nil {
		told.Where, told.Source = x.subject.java.locate(f.Where)
	}
	return told
}

// pictures draws the configurations of a failure, each of which may be nil.
func (x *exam) pictures(before, expected, actual *engine.Config) (b Boards) {
	draw := func(c *engine.Config) *engine.Picture {
		if c == nil {
			return nil
		}
		return x.assignment.Spec.Format.Picture(c)
	}
	return Boards{draw(before), draw(expected), draw(actual)}
}

// calls writes a statement as the submission met it: Java, or a request.
func (v *view) calls(n *expr.Node, s script.Selection) []string {
	if v.protocol {
		return []string{request(n).String()}
	}
	code, err := v.library.Expand(n, s, v.trackers)
	if err != nil {
		code = n // sending it would have failed first
	}
	var lines []string
	var add func(n *expr.Node)
	add = func(n *expr.Node) {
		if n.Op != expr.Sequence {
			lines = append(lines, script.Brief(n).String()+";")
			return
		}
		for _, statement := range n.Args {
			add(statement)
		}
	}
	add(code)
	return lines
}

// request returns the request for a call with constant arguments.
func request(call *expr.Node) engine.Request {
	r := engine.Request{Name: call.Name}
	for _, arg := range call.Args {
		r.Args = append(r.Args, arg.Name)
	}
	return r
}

// counted folds a run of equal calls before the last into one line.
func counted(calls []string) (lines []string) {
	for i := 0; i < len(calls); {
		n := 1
		for i+n < len(calls)-1 && calls[i+n] == calls[i] {
			n++
		}
		if n < 3 {
			n, lines = 1, append(lines, calls[i])
		} else {
			lines = append(lines, fmt.Sprintf("%s  // %d times", calls[i], n))
		}
		i += n
	}
	return lines
}

// mostText bounds what a record keeps of a submission's reply. The largest graded board takes a third of it.
const mostText = 64 << 10

func clip(text string) string {
	if len(text) > mostText {
		text = text[:mostText] + "…"
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
