package gradebook

import (
	"fmt"
	"maps"

	"github.com/trenta/trenta/grader/internal/result"
)

// settings returns those by which all results are to be marked, and notes in the ledger's manifest where they came from.
func (rp *reportRun) settings(l *ledger) (settings, error) {
	weights, err := result.ExactWeights(rp.Weights, l.methods)
	if err != nil {
		return settings{}, err
	}
	flags := overrides{rp.Pass, rp.Scoring, weights}
	merged, err := rp.mergeSettings(l, flags)
	if err != nil {
		return settings{}, err
	}
	s := merged
	if own := rp.earlier; own != nil && own.Settings != nil && own.Merged != nil && !rp.inPlace {
		s = own.Settings.follow(*own.Merged, merged)
		s.Waivers = rp.pending[rp.out].onWaivers(s.Waivers)
		maps.Copy(l.manifest.Given, own.Given)
	}
	if !rp.inPlace {
		l.manifest.Merged = &merged
	}
	if rp.Scheme == nil {
		rp.outcome.noteKept(s.with(flags), merged.with(flags))
	} else {
		s = rp.takeScheme(s, l)
	}
	s = s.with(flags)
	total := 0
	for _, name := range l.methods {
		w, ok := s.Methods[name]
		if !ok {
			return s, fmt.Errorf("--assignment has no method %s; the results are for %s", name, l.manifest.Assignment)
		}
		total += w.Weight
	}
	if total == 0 && len(l.methods) > 0 {
		return s, result.ErrNoWeight
	}
	s.Waivers, err = rp.waive(s.Waivers, l)
	l.manifest.Settings = &s
	return s, err
}

// mergeSettings returns what the folders have in common, and every folder's waivers.
func (rp *reportRun) mergeSettings(l *ledger, flags overrides) (settings, error) {
	var merged settings
	for _, folder := range rp.folders {
		own := l.settings[folder]
		switch {
		case own == nil:
			continue
		case merged.Methods == nil:
			merged = own.with(overrides{})
		case rp.Scheme == nil && len(own.with(flags).differences(merged.with(flags))) > 0:
			return merged, fmt.Errorf("%s has other weights, scoring, criteria or pass mark than the rest; give --assignment to mark all alike", folder)
		}
		maps.Copy(merged.Methods, own.Methods)
		merged.Waivers = merged.Waivers.follow(nil, own.Waivers)
		merged.Waivers = rp.pending[folder].onWaivers(merged.Waivers)
	}
	return merged, nil
}

// takeScheme replaces all but the waivers by an assignment's, which batch then accepts for the folder too.
func (rp *reportRun) takeScheme(old settings, l *ledger) settings {
	s := settingsOf(*rp.Scheme)
	if rp.Assignment != "" && !l.manifest.isFor(rp.Assignment) {
		l.manifest.Given[rp.Assignment] = s
	}
	if old.Manual.Share > 0 && s.Manual.Share == 0 {
		rp.outcome.note("that assignment marks nothing by hand, so %s is kept but counts for nothing", rp.out.path(manualFile))
	}
	s.Waivers = old.Waivers
	return s
}
