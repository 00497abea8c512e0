package result

// The ways of scoring.
const (
	Partial = "partial"
	Count   = "count"
)

// Score works out every mark of a result, starting from its checks. It can be called again after anything changes.
func (r *Result) Score() {
	for i := range r.Methods {
		m := &r.Methods[i]
		m.Mark = MethodMark(m.Finding, r.Marking)
	}
	r.total()
}

// Rescore gives a stored result other adjustments, and works out its total again. The methods keep
// the marks that grading gave them, even if that was under an earlier release's arithmetic.
func (r *Result) Rescore(adjustments []Adjustment) {
	r.unadjust()
	r.Adjustments = adjustments
	r.total()
}

// total goes from the methods' own marks to the final one: the methods' adjustments, the automatic
// total, the marks given by hand, the costs of handing in wrongly, and last the total's adjustments.
func (r *Result) total() {
	r.Mark, r.Totals = nil, nil
	for i := range r.Methods {
		m := &r.Methods[i]
		m.Mark = *r.adjusted(m.Name, new(m.Mark))
	}
	if r.Status != Refused {
		r.Totals = map[string]int{Partial: r.weightedMean(), Count: r.countedMark()}
		r.Mark = new(r.Automatic())
	}
	r.flagExcuse()
	eligible := len(r.Unmet()) == 0
	if r.Manual != nil {
		r.Mark = r.Manual.combine(r.Mark, eligible && r.Automatic() >= r.Pass)
		eligible = eligible && r.Manual.State == Marked
	}
	if r.Mark != nil {
		for _, b := range r.HandIn {
			*r.Mark = max(*r.Mark-b.Cost, 0)
		}
	}
	r.Mark = r.adjusted("", r.Mark)
	r.Passed = r.Mark != nil && *r.Mark >= r.Pass && (eligible || r.TotalAdjusted())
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
