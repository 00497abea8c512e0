package result

// A ManualState tells how far marking by hand has come for one submission.
type ManualState string

// The states of marking by hand.
const (
	Waiting  ManualState = "waiting"  // some criterion has no mark yet
	Marked   ManualState = "marked"   // every criterion has one
	Excluded ManualState = "excluded" // the submission was refused, or had to pass the automatic test and did not
)

// Manual is the part of a mark that a person gives.
type Manual struct {
	// Share is its percentage of the total.
	Share int `json:"share"`
	// OnlyPassed says that work which fails the automatic test keeps that test's mark.
	OnlyPassed bool        `json:"only_passed,omitempty"`
	State      ManualState `json:"state"`
	Criteria   []Criterion `json:"criteria"`
}

// A Criterion is one thing that a person marks.
type Criterion struct {
	Name   string `json:"name"`
	Weight int    `json:"weight"`
	// Mark is nil until it is given.
	Mark *int `json:"mark"`
}

// Missing names the criteria that have no mark yet.
func (m *Manual) Missing() []string {
	var names []string
	for _, c := range m.Criteria {
		if c.Mark == nil {
			names = append(names, c.Name)
		}
	}
	return names
}

// combine sets the state, and returns the total of both parts, or nil while one is missing.
func (m *Manual) combine(automatic *int, passed bool) *int {
	switch {
	case automatic == nil || m.OnlyPassed && !passed:
		m.State = Excluded
		return automatic
	case len(m.Missing()) > 0:
		m.State = Waiting
		return nil
	}
	m.State = Marked
	sum, weights := 0, 0
	for _, c := range m.Criteria {
		sum, weights = sum+*c.Mark*c.Weight, weights+c.Weight
	}
	weights = max(weights, 1)
	return new((*automatic*(100-m.Share)*weights + sum*m.Share) / (100 * weights))
}

// Unmarked reports whether the result has no mark only because a person has yet to give theirs.
func (r *Result) Unmarked() bool {
	return r.Mark == nil && r.Manual != nil && r.Manual.State == Waiting
}

// Automatic is the mark of the automatic test alone. It is 0 for a refused submission.
func (r *Result) Automatic() int { return r.Totals[r.Scoring] }
