package result

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
)

// excuseFlag begins the flag about blocked cases.
const excuseFlag = "much could not be tried"

// flagExcuse flags a result whose total owes much to cases that were left out as blocked.
// A method that breaks on purpose could otherwise hide another that is wrong.
func (r *Result) flagExcuse() {
	if r.Marking < failedEarnAPart || r.Status != Graded {
		return
	}
	total := func(finding func(conformance.Finding) conformance.Finding) int {
		other := Result{Scoring: r.Scoring, Methods: slices.Clone(r.Methods)}
		for i, m := range other.Methods {
			other.Methods[i].Mark = MethodMark(finding(m.Finding), r.Marking)
		}
		other.Totals = map[string]int{Partial: other.weightedMean(), Count: other.countedMark()}
		return other.Automatic()
	}
	with, without := total(func(f conformance.Finding) conformance.Finding { return f }), total(unexcused)
	r.Flags = slices.DeleteFunc(slices.Clone(r.Flags), func(flag string) bool { return strings.HasPrefix(flag, excuseFlag) })
	if with-without > largeExcuse {
		r.Flags = append(r.Flags, fmt.Sprintf("%s: the total is %d since cases that another method's fault blocked are left out, "+
			"and would be %d if they counted as wrong", excuseFlag, with, without))
	}
}

// unexcused returns a finding in which all that was blocked has failed.
func unexcused(f conformance.Finding) conformance.Finding {
	f.Checks = slices.Clone(f.Checks)
	for i, c := range f.Checks {
		if c.Status == conformance.Blocked || c.Blocked > 0 {
			f.Checks[i].Status, f.Checks[i].Cases = conformance.Failed, c.Cases+c.Blocked
		}
	}
	if g := f.Games; g != nil {
		f.Games = &conformance.Games{Right: g.Right, Played: g.Played + g.Blocked}
	}
	return f
}
