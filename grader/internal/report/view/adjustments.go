package view

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/trenta/trenta/grader/internal/result"
)

// afterTheTest explains what moved the mark after the automatic test.
func afterTheTest(r *result.Result) []string {
	lines := manualLines(r)
	for _, b := range r.HandIn {
		switch {
		case b.Refuses: // it is the reason for the refusal
		case b.Cost > 0:
			lines = append(lines, fmt.Sprintf("Handing in: %s. This costs %s.", b.Problem, Counted(b.Cost, "mark")))
		default:
			lines = append(lines, fmt.Sprintf("Handing in: %s. This costs no marks.", b.Problem))
		}
	}
	lines = append(lines, AdjustmentsMade(r)...)
	for _, comment := range r.Comments {
		lines = append(lines, "The instructor's comment: "+comment)
	}
	return lines
}

func manualLines(r *result.Result) []string {
	m := r.Manual
	switch {
	case m == nil || r.Status == result.Refused:
		return nil
	case m.State == result.Excluded:
		return []string{"Only work that passes the automatic test is marked by hand."}
	case r.Unmarked():
		return []string{"Still to be marked by hand: " + InWords(m.Missing()) + "."}
	case m.State == result.Waiting:
		return nil
	}
	var marks []string
	for _, c := range m.Criteria {
		marks = append(marks, fmt.Sprintf("%s %d/%d (weight %d)", c.Name, *c.Mark, result.Top, c.Weight))
	}
	return []string{
		fmt.Sprintf("The automatic test, %d%% of the total, gave %d/%d.", 100-m.Share, r.Automatic(), result.Top),
		fmt.Sprintf("Marked by hand, %d%% of the total: %s.", m.Share, InWords(marks)),
	}
}

// AdjustmentsMade has a line for each adjustment, with its reason. The methods' come first, as they do in the arithmetic.
func AdjustmentsMade(r *result.Result) []string {
	var lines []string
	ofTotal := func(a result.Adjustment) bool { return a.Method == "" }
	ofMethod := func(a result.Adjustment) bool { return a.Method != "" }
	methods, totals := slices.DeleteFunc(slices.Clone(r.Adjustments), ofTotal), slices.DeleteFunc(slices.Clone(r.Adjustments), ofMethod)
	for _, a := range slices.Concat(methods, totals) {
		what, how := cmp.Or(a.Method, "the total"), fmt.Sprint("to ", a.Mark)
		if a.Was != nil {
			how = fmt.Sprintf("from %d %s", *a.Was, how)
		}
		switch {
		case a.Change == "":
			lines = append(lines, fmt.Sprintf("The instructor changed %s %s: %s", what, how, a.Reason))
		case a.Was == nil:
			lines = append(lines, fmt.Sprintf("Once there is a mark, the instructor's %s applies: %s", a.Change, a.Reason))
		default:
			lines = append(lines, fmt.Sprintf("The instructor changed %s %s (%s): %s", what, how, a.Change, a.Reason))
		}
	}
	return lines
}
