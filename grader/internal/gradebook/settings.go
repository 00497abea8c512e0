package gradebook

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance"
)

// settings are what a class is marked by. Its folder keeps them, so that each stays until it is changed.
type settings struct {
	Pass    int                  `json:"pass"`
	Scoring string               `json:"scoring"`
	Methods map[string]weighting `json:"methods"`
	Manual  manualPart           `json:"manual,omitzero"`
	Waivers waivers              `json:"waivers,omitempty"`
}

type weighting struct {
	Weight    int  `json:"weight"`
	Require   int  `json:"require,omitempty"`
	Uncounted bool `json:"uncounted,omitempty"`
}

type manualPart struct {
	Share      int         `json:"share"`
	OnlyPassed bool        `json:"only_passed,omitempty"`
	Criteria   []criterion `json:"criteria"`
}

type criterion struct {
	Name   string `json:"name"`
	Text   string `json:"text,omitempty"`
	Weight int    `json:"weight"`
}

func settingsOf(scheme conformance.Scheme) settings {
	s := settings{Pass: scheme.Pass, Scoring: scheme.Scoring, Methods: map[string]weighting{}}
	for name, w := range scheme.Methods {
		s.Methods[name] = weighting(w)
	}
	if scheme.ManualShare > 0 {
		s.Manual = manualPart{Share: scheme.ManualShare, OnlyPassed: scheme.OnlyPassed}
		for _, c := range scheme.Criteria {
			s.Manual.Criteria = append(s.Manual.Criteria, criterion(c))
		}
	}
	return s
}

func (s settings) scheme() conformance.Scheme {
	scheme := conformance.Scheme{
		Pass: s.Pass, Scoring: s.Scoring, Methods: map[string]conformance.Weighting{},
		ManualShare: s.Manual.Share, OnlyPassed: s.Manual.OnlyPassed,
	}
	for name, w := range s.Methods {
		scheme.Methods[name] = conformance.Weighting(w)
	}
	for _, c := range s.Manual.Criteria {
		scheme.Criteria = append(scheme.Criteria, conformance.Criterion(c))
	}
	return scheme
}

// marksLike leaves out the criteria's texts, which change no mark.
func (m manualPart) marksLike(other manualPart) bool {
	return m.Share == other.Share && m.OnlyPassed == other.OnlyPassed &&
		slices.EqualFunc(m.Criteria, other.Criteria, func(a, b criterion) bool { return a.Name == b.Name && a.Weight == b.Weight })
}

// follow returns the settings with the changes that their source has made, from was to now.
// Marking by hand is never switched off in this way, since the marks would silently stop counting.
func (s settings) follow(was, now settings) settings {
	next := settings{
		Pass: followed(s.Pass, was.Pass, now.Pass), Scoring: followed(s.Scoring, was.Scoring, now.Scoring),
		Methods: map[string]weighting{}, Manual: s.Manual, Waivers: s.Waivers.follow(was.Waivers, now.Waivers),
	}
	for name, w := range now.Methods {
		if own, ok := s.Methods[name]; ok {
			old := was.Methods[name]
			w = weighting{followed(own.Weight, old.Weight, w.Weight), followed(own.Require, old.Require, w.Require),
				followed(own.Uncounted, old.Uncounted, w.Uncounted)}
		}
		next.Methods[name] = w
	}
	if now.Manual.Share > 0 && (!now.Manual.marksLike(was.Manual) || now.Manual.marksLike(s.Manual)) {
		next.Manual = now.Manual
	}
	return next
}

func followed[T comparable](own, was, now T) T {
	if was == now {
		return own
	}
	return now
}

// differences names the settings that are not as in another, of the methods that both have.
func (s settings) differences(other settings) (names []string) {
	if s.Pass != other.Pass {
		names = append(names, fmt.Sprint("the pass mark ", s.Pass))
	}
	if s.Scoring != other.Scoring {
		names = append(names, s.Scoring+" scoring")
	}
	if !s.Manual.marksLike(other.Manual) {
		names = append(names, fmt.Sprintf("%d%% marked by hand", s.Manual.Share))
	}
	for _, name := range slices.Sorted(maps.Keys(s.Methods)) {
		if w, ok := other.Methods[name]; ok && w != s.Methods[name] {
			names = append(names, "the weighting of "+name)
		}
	}
	return names
}

func (o *Outcome) noteKept(kept, given settings) {
	if names := kept.differences(given); len(names) > 0 {
		o.note("what was set for this class still holds: %s; trenta report --assignment sets it all anew", someOf(names))
	}
}

// overrides are the settings that a run's flags give. Weights are by the methods' exact names.
type overrides struct {
	pass    *int
	scoring string
	weights map[string]int
}

func (s settings) with(o overrides) settings {
	s.Pass, s.Scoring, s.Methods = *cmp.Or(o.pass, &s.Pass), cmp.Or(o.scoring, s.Scoring), maps.Clone(s.Methods)
	for name, weight := range o.weights {
		if w, ok := s.Methods[name]; ok {
			w.Weight = weight
			s.Methods[name] = w
		}
	}
	return s
}

// learnSettings completes the manifest of the first two releases, which kept the settings only in each result.
func (s store) learnSettings(m *manifest) error {
	if m.Settings != nil {
		return nil
	}
	paths, err := s.list(resultsFolder, ".json")
	for _, path := range paths {
		r, err := readRecord(path)
		if err != nil {
			continue // batch grades it again, and report names it
		}
		own := settingsOf(r.Scheme())
		m.Settings = cmp.Or(m.Settings, &own)
		maps.Copy(m.Settings.Methods, own.Methods)
	}
	if m.Settings != nil {
		m.Given, m.Merged = map[string]settings{m.Assignment: *m.Settings}, m.Settings
	}
	return err
}
