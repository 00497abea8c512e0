package result

import (
	"slices"
	"strconv"
	"strings"
)

// An Adjustment is an instructor's change to a mark.
type Adjustment struct {
	// Method is empty for the total.
	Method string `json:"method,omitempty"`
	// Change is relative, as "-4", "+1" or "90%". If it is empty, the adjustment sets the mark.
	Change string `json:"change,omitempty"`
	// Mark is the mark after it. A change to a missing mark has no effect, and leaves this 0.
	Mark int `json:"mark"`
	// Was is the mark that it replaced, or nil if there was none.
	Was    *int   `json:"was"`
	Reason string `json:"reason"`
}

// adjusted returns a mark after the adjustments of a method, or of the total, in their order.
func (r *Result) adjusted(method string, mark *int) *int {
	for i := range r.Adjustments {
		a := &r.Adjustments[i]
		if a.Method != method {
			continue
		}
		a.Was = mark
		switch {
		case a.Change == "":
			mark = new(a.Mark)
		case mark == nil:
			a.Mark = 0
		default:
			a.Mark = changed(*mark, a.Change)
			mark = new(a.Mark)
		}
	}
	return mark
}

// changed applies a relative change. It rounds down, and stays from 0 to Top.
func changed(mark int, change string) int {
	digits, percent := strings.CutSuffix(change, "%")
	n, _ := strconv.Atoi(digits) // it was validated when it was read
	if percent {
		return min(mark*n/100, Top)
	}
	return min(max(mark+n, 0), Top)
}

// TotalAdjusted reports whether an instructor has set the total, which overrules what methods require.
func (r *Result) TotalAdjusted() bool {
	return slices.ContainsFunc(r.Adjustments, func(a Adjustment) bool { return a.Method == "" && a.Change == "" })
}

// unadjust gives each method the mark that it had before its first adjustment.
func (r *Result) unadjust() {
	for _, a := range slices.Backward(r.Adjustments) {
		i := slices.IndexFunc(r.Methods, func(m Method) bool { return m.Name == a.Method })
		if i >= 0 && a.Was != nil {
			r.Methods[i].Mark = *a.Was
		}
	}
}
