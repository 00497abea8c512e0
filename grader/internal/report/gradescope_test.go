package report

import (
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
)

// Gradescope hides the total when any test is not visible.
func TestGradescopeShowsOrHidesEveryTotalAlike(t *testing.T) {
	for _, hidden := range []bool{false, true} {
		for _, status := range []conformance.CheckStatus{conformance.Held, conformance.Blocked} {
			finding := conformance.Finding{Name: "move", Checks: []conformance.Check{{Name: "turns", Status: status, Hidden: hidden}}}
			r := &result.Result{Methods: []result.Method{{Finding: finding}}}
			if tests := hiddenTests(r); (len(tests) > 0) != hidden {
				t.Errorf("hidden %t, %s: the hidden tests are %v", hidden, status, tests)
			}
		}
	}
}
