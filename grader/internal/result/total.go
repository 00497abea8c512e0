package result

import "slices"

// The ways of scoring.
const (
	Partial = "partial"
	Count   = "count"
)

// Score works out every mark of a result from its checks, weights, scoring,
// pass mark and adjustments. It can be called again after any of them changes.
func (r *Result) Score() {
	r.Mark, r.Totals = nil, nil
	for i := range r.Methods {
		m := &r.Methods[i]
		m.Mark = MethodMark(m.Checks)
		m.Mark = *r.adjusted(m.Name, new(m.Mark))
	}
	if r.Status != Refused {
		r.Totals = map[string]int{Partial: r.weightedMean(), Count: r.countedMark()}
		r.Mark = new(r.Totals[r.Scoring])
	}
	r.Mark = r.adjusted("", r.Mark)
	r.Passed = r.Mark != nil && *r.Mark >= r.Pass && (len(r.Unmet()) == 0 || r.TotalAdjusted())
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

// TotalAdjusted reports whether an instructor has set the total, which overrules what methods require.
func (r *Result) TotalAdjusted() bool {
	return slices.ContainsFunc(r.Adjustments, func(a Adjustment) bool { return a.Method == "" })
}

// Unmet returns the methods whose mark is below what passing requires.
func (r *Result) Unmet() []Method {
	var unmet []Method
	for _, m := range r.Methods {
		if m.Mark < m.Require {
			unmet = append(unmet, m)
		}
	}
	return unmet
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
		if m.Mark == Top {
			correct++
		}
	}
	if methods == 0 {
		return r.weightedMean()
	}
	return Top * correct / methods
}
