package plan

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// countingTo2 is a game that is over at 2, and does something else on a move from there.
func countingTo2(pastEnd func(), over func(n int) (string, error)) fuzz.Program {
	return fuzz.InProcess(func() func(engine.Request) (string, error) {
		n := 0
		return func(r engine.Request) (string, error) {
			switch r.Name {
			case "load":
				n, _ = strconv.Atoi(r.Input())
			case "move":
				if n >= 2 {
					pastEnd()
				}
				n++
			case "over":
				return over(n)
			}
			return strconv.Itoa(n), nil
		}
	})
}

func countingRun(start string, moves int) (run fuzz.Run) {
	run.Requests = []engine.Request{{Name: "load", Args: []string{start}}, {Name: "show"}}
	for range moves {
		run.Requests = append(run.Requests, engine.Request{Name: "move"}, engine.Request{Name: "show"})
	}
	return run
}

func TestNoMoveIsTakenOnceAGameIsOver(t *testing.T) {
	for name, pastEnd := range map[string]func(){"plays on": func() {}, "crashes": func() { panic("no free cell") }} {
		for _, answers := range [][2]string{{"false", "true"}, {"False", "True"}, {"0", "1"}, {"None", "X"}} {
			over := func(n int) (string, error) { return answers[min(n/2, 1)], nil }
			runs := []fuzz.Run{countingRun("0", 4), countingRun("2", 1), countingRun("0", 1)}
			transcripts, err := untilOver{countingTo2(pastEnd, over)}.Run(t.Context(), runs)
			var got strings.Builder
			for _, transcript := range transcripts {
				for _, r := range transcript.Replies {
					if r.Fault != nil {
						r.Text = "(" + r.Fault.Message + ")"
					}
					got.WriteString(r.Text)
				}
				got.WriteString(" ")
			}
			if want := "001122(the game is over)2(the game is over)2 22(the game is over)2 0011 "; got.String() != want || err != nil {
				t.Errorf("one that %s and says %v gives %q, error %v; want %q", name, answers, got.String(), err, want)
			}
		}
	}
}

func TestAFaultOfOverIsTheAssignments(t *testing.T) {
	over := func(n int) (string, error) { return "", fmt.Errorf("no answer for %d", n) }
	_, err := untilOver{countingTo2(func() {}, over)}.Run(t.Context(), []fuzz.Run{countingRun("1", 1)})
	if err == nil || !strings.Contains(err.Error(), "reference is at fault: over gives no answer for 1") {
		t.Errorf("the error is %v", err)
	}
}
