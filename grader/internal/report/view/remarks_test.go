package view

import (
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
)

func TestRemarksSayOnlyWhatIsSo(t *testing.T) {
	failed := func(right, cases, notRun int) []conformance.Check {
		return []conformance.Check{{Name: "any", Status: conformance.Failed, Right: right, Cases: cases, NotRun: notRun}}
	}
	onABoard := []conformance.Failure{{Check: "any", Config: "XO."}}
	for want, f := range map[string]conformance.Finding{
		"1 of 1 check failed (right on 5,469 of 5,478 boards)":                 {Checks: failed(5469, 5478, 0), Failures: onABoard},
		"1 of 1 check failed (right on 2 of 9 cases, of which 5 were not run)": {Checks: failed(2, 9, 5)},
		"0 of 1 rules hold; 200 ordinary games missed the bug":                 {Checks: failed(0, 0, 0), Games: &conformance.Games{Right: 200, Played: 200}},
		"0 of 1 rules hold; 6 of 30 games are right, and 21 were not played":   {Checks: failed(0, 0, 0), Games: &conformance.Games{Right: 6, Played: 30, Unplayed: 21}},
		"goes wrong only because of sign":                                      {Causes: []string{"sign"}, Proved: []string{"sign"}},
	} {
		if got := Remarks(&result.Result{}, result.Method{Finding: f, Weight: 1}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestACaseIsCalledShrunkOnlyIfItWas(t *testing.T) {
	for want, f := range map[string]conformance.Failure{
		"generated": {Generated: true}, "generated, then shrunk": {Generated: true, Shrunk: true}, "shrunk": {Shrunk: true},
	} {
		if got := Provenance(f); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
