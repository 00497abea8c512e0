package pages

import (
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/internal/result"
)

func TestOnlyWorkThatRanShowsAReading(t *testing.T) {
	s := newClassStats()
	for _, status := range []conformance.CheckStatus{conformance.Held, conformance.Failed, conformance.Blocked} {
		move := conformance.Finding{Name: "move", Checks: []conformance.Check{{Name: "turns", Status: status}}}
		s.add(Submission{Result: &result.Result{Status: result.Graded, Choices: engine.Reading{"turn": "same-step"}, Methods: []result.Method{{Finding: move}}}})
	}
	if got := s.Choices()[0]; got.Total != 2 || got.Counts["same-step"] != 2 {
		t.Errorf("got %+v, want two submissions", got)
	}
}
