package gradebook

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/result"
)

// scheme returns the one scheme by which all results are to be marked.
func (rp Report) scheme(ctx context.Context, l *ledger) (conformance.Scheme, error) {
	s := conformance.Scheme{Methods: map[string]conformance.Weighting{}}
	weights, err := result.ExactWeights(rp.Weights, l.methods)
	if err != nil {
		return s, err
	}
	for r, err := range l.records(ctx) {
		if err != nil {
			return s, err
		}
		own := r.Scheme()
		if rp.Scheme != nil {
			own = *rp.Scheme
		}
		own.Pass, own.Scoring = *cmp.Or(rp.Pass, &own.Pass), cmp.Or(rp.Scoring, own.Scoring)
		differs := s.Scoring != "" && (s.Pass != own.Pass || s.Scoring != own.Scoring ||
			s.ManualShare != own.ManualShare || s.OnlyPassed != own.OnlyPassed || !slices.Equal(s.Criteria, own.Criteria))
		s.Pass, s.Scoring = own.Pass, own.Scoring
		s.ManualShare, s.OnlyPassed, s.Criteria = own.ManualShare, own.OnlyPassed, own.Criteria
		total := 0
		for _, m := range r.Methods {
			w, ok := own.Methods[m.Name]
			if !ok {
				return s, fmt.Errorf("--assignment has no method %s; the results are for %s", m.Name, r.Assignment)
			}
			if weight, ok := weights[m.Name]; ok {
				w.Weight = weight
			}
			earlier, seen := s.Methods[m.Name]
			differs = differs || seen && earlier != w
			s.Methods[m.Name], total = w, total+w.Weight
		}
		if differs {
			return s, fmt.Errorf("%s has other weights, scoring, criteria or pass mark than the rest; give --assignment to mark all alike", l.entries[r.Submission].path)
		}
		if total == 0 && len(r.Methods) > 0 {
			return s, result.ErrNoWeight
		}
	}
	return s, nil
}
