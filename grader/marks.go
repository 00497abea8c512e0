package grader

import (
	"slices"

	"github.com/trenta/trenta/conformance"
)

// The ways of scoring.
const (
	partial = "partial"
	count   = "count"
)

// score works out every mark of a result from its checks, weights, scoring,
// pass mark and adjustments. It can be called again after any of them changes.
func (r *Result) score() {
	r.Mark, r.Totals = nil, nil
	for i := range r.Methods {
		m := &r.Methods[i]
		m.Mark = methodMark(m.Checks)
		m.Mark = *r.adjusted(m.Name, new(m.Mark))
	}
	if r.Status != Refused {
		r.Totals = map[string]int{partial: r.weightedMean(), count: r.countedMark()}
		r.Mark = new(r.Totals[r.Scoring])
	}
	r.Mark = r.adjusted("", r.Mark)
	r.Passed = r.Mark != nil && *r.Mark >= r.Pass && (len(r.unmet()) == 0 || r.totalAdjusted())
}

// adjusted returns the mark after the last adjustment of a method, or of the total.
func (r *Result) adjusted(method string, mark *int) *int {
	for i := range r.Adjustments {
		if a := &r.Adjustments[i]; a.Method == method {
			a.Was, mark = mark, new(a.Mark)
		}
	}
	return mark
}

// totalAdjusted reports whether an instructor has set the total, which overrules what methods require.
func (r *Result) totalAdjusted() bool {
	return slices.ContainsFunc(r.Adjustments, func(a Adjustment) bool { return a.Method == "" })
}

// unmet returns the methods whose mark is below what passing requires.
func (r *Result) unmet() []Method {
	var unmet []Method
	for _, m := range r.Methods {
		if m.Mark < m.Require {
			unmet = append(unmet, m)
		}
	}
	return unmet
}

// methodMark is the share of checks that hold. Trivial ones hold only beside a
// real one. Blocked ones are another method's fault, and are left out, unless
// they are so many that the rest say little.
func methodMark(checks []conformance.Check) int {
	var held, trivial, failed, blocked int
	for _, c := range checks {
		switch {
		case c.Status == conformance.Blocked:
			blocked++
		case c.Status != conformance.Held:
			failed++
		case c.Trivial:
			trivial++
		default:
			held++
		}
	}
	if held == 0 {
		return 0
	}
	tried := held + trivial + failed
	if blocked > tried {
		tried += blocked
	}
	return top * (held + trivial) / tried
}

func (r *Result) weightedMean() int {
	sum, weights := 0, 0
	for _, m := range r.Methods {
		sum += m.Mark * m.Weight
		weights += m.Weight
	}
	if weights == 0 {
		return 0
	}
	return sum / weights
}

// countedMark is 30 × fully correct methods ÷ methods.
func (r *Result) countedMark() int {
	correct, methods := 0, 0
	for _, m := range r.Methods {
		if m.Uncounted || m.Weight == 0 {
			continue
		}
		methods++
		if m.Mark == top {
			correct++
		}
	}
	if methods == 0 {
		return r.weightedMean()
	}
	return top * correct / methods
}
