package exam

import (
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/fuzz"
)

const (
	// lot is the most cases that are sent at once, after a first lot of games that shows how slow they are.
	firstBatch, lot = 32, 250
	// maxDoubts bounds the cases of one check that are looked into and found not to be the method's fault.
	maxDoubts = 12
	// maxFatal bounds those among them that cost a process.
	maxFatal = 2
)

// try puts cases to the submission once. It returns fewer outcomes than cases after a fatal fault.
func (x *exam) try(v *view, s script.Selection, cases []plan.Case) ([]outcome, error) {
	return x.tryFresh(v, s, cases, false)
}

func (x *exam) tryFresh(v *view, s script.Selection, cases []plan.Case, fresh bool) ([]outcome, error) {
	runs := make([]fuzz.Run, len(cases))
	for i, c := range cases {
		var err error
		if runs[i], err = v.run(c, s); err != nil {
			return nil, err
		}
		runs[i].Fresh = runs[i].Fresh || fresh
	}
	transcripts, err := x.send(s, runs)
	outcomes := make([]outcome, len(transcripts))
	for i := 0; i < len(transcripts) && err == nil; i++ {
		outcomes[i], err = x.judge(cases[i], v, s, &transcripts[i])
		outcomes[i].testCase, outcomes[i].selection = cases[i], s
	}
	return outcomes, err
}

// A settling decides, for a list of cases, which failures are the method's own.
type settling struct {
	*exam
	view *view
	// known, if set, says that a failure is already accounted for.
	known func(o *outcome) bool
	// charge gets each confirmed failure, and says whether to go on.
	charge func(o outcome) (more bool, err error)

	tally
	blocked        *outcome // the first
	doubts, fatals int
	demotions      int
}

func (s *settling) run(cases []plan.Case) error {
	for first := true; len(cases) > 0 && s.fatals < maxFatal; first = false {
		size, generated := lot, cases[0].Origin().Games > 0
		if generated && s.overdue() {
			return nil
		} else if generated && first {
			size = firstBatch
		}
		outcomes, err := s.try(s.view, s.view.first(), cases[:min(size, len(cases))])
		if err != nil {
			return err
		}
		cases = cases[len(outcomes):]
		var open []outcome
		for _, o := range outcomes {
			if o.ending == passed || o.ending == doubtful {
				s.tally[o.ending]++
			} else {
				open = append(open, o)
			}
		}
		for len(open) > 0 {
			var more bool
			if open, more, err = s.next(open); !more || err != nil {
				return err
			}
		}
	}
	return nil
}

// next settles the first of the outcomes that did not pass, and returns the rest.
func (s *settling) next(open []outcome) (rest []outcome, more bool, err error) {
	o, rest := open[0], open[1:]
	if o.fault.Fatal() {
		s.fatals++
	}
	// A submission that can set little up would have every case tried in every way.
	if o.ending == failed && s.known != nil && s.known(&o) || s.doubts >= maxDoubts && (o.ending == blocked || s.doubts >= 3*maxDoubts) {
		s.tally[o.ending]++
		return rest, true, nil
	}
	final, err := s.review(o)
	switch s.tally[final.ending]++; {
	case err != nil:
		return nil, false, err
	case final.ending == failed:
		more, err = s.charge(final)
		return rest, more, err
	case final.ending == blocked:
		if s.doubts++; s.blocked == nil {
			s.blocked = &final
		}
		return rest, true, nil
	}
	if final.ending == doubtful || maps.Equal(final.selection, o.selection) {
		s.doubts++
		return rest, true, nil
	}
	if s.blameWays(o, final.selection); o.fault.Fatal() && s.demotions < maxDoubts {
		s.fatals, s.demotions = s.fatals-1, s.demotions+1
	}
	rest, err = s.retry(rest, final.selection)
	return rest, true, err
}

// review tries a case that did not pass again, and through other ways. It returns the most telling outcome.
func (s *settling) review(o outcome) (outcome, error) {
	one := []plan.Case{o.testCase}
	if o.ending == failed && (o.fault == nil || o.fault.Kind != fuzz.Timeout && o.fault.Kind != fuzz.Unflushed && o.fault.Kind != fuzz.Flood) {
		// A program is started anew, lest an earlier case be the cause. The adapter sees to that by itself.
		again, err := s.tryFresh(s.view, o.selection, one, s.view.protocol)
		if err != nil {
			return o, err
		}
		if o.flaky = again[0].ending != failed; o.flaky && s.view.protocol && !s.view.own[script.Load] {
			s.suspicions = append(s.suspicions, suspicion{[]string{script.Load}, s.current, o})
			return again[0], nil
		} else if o.flaky {
			return o, nil
		}
		o = again[0]
	}
	if o.ending == failed {
		excused, err := s.othersFault(s.view, o)
		if !excused && err == nil && o.finding != nil {
			excused, err = s.misshown(s.view, o.finding)
		}
		if excused || err != nil {
			o.ending = blocked
			return o, err
		}
	}
	if o.fault.Fatal() && !o.inWay {
		return o, nil
	}
	best, fatals := o, 0
	families := o.testCase.Families()
	if o.ending == failed && o.finding == nil && !o.inWay {
		// The set-up looked right, and the wrong value was not seen through a way to show.
		families = slices.DeleteFunc(families, func(name string) bool { return name == script.Show })
	}
	for _, selection := range s.view.others(families) {
		other, err := s.try(s.view, selection, one)
		if err != nil {
			return o, err
		}
		if other[0].ending < best.ending && !hides(other[0], best) {
			best = other[0]
		}
		if other[0].fault.Fatal() {
			fatals++
		}
		if best.ending == passed || fatals > maxFatal {
			break
		}
	}
	return best, nil
}

// hides reports whether a try came out as it did only because it cannot see what
// another found wrong: it passes a failure, or fails a case that was set up wrongly.
func hides(blind, seeing outcome) bool {
	return blind.unseen&seeing.wrong != 0 && (seeing.ending == failed || blind.ending == failed)
}

// retry tries the open cases through ways that have just helped one, and returns those that stay open.
func (s *settling) retry(open []outcome, selection script.Selection) ([]outcome, error) {
	cases := make([]plan.Case, len(open))
	for i, o := range open {
		cases[i] = o.testCase
	}
	again, err := s.try(s.view, selection, cases)
	var still []outcome
	for i, o := range open {
		if i < len(again) && again[i].ending == passed && !hides(again[i], o) {
			s.tally[passed]++
		} else {
			still = append(still, o)
		}
	}
	return still, err
}

// blameWays notes that a case went wrong by its own ways and right by others.
// Some method of those ways must then lose a mark; and the better way goes first from now on, if the other cost a process.
func (s *settling) blameWays(o outcome, better script.Selection) {
	var methods []string
	if o.wrong != 0 { // the better way may merely not see a field that was loaded wrongly
		methods = s.users(script.Load, o.selection)
	}
	for _, family := range slices.Sorted(maps.Keys(better)) {
		way := o.selection[family]
		if better[family] == way {
			continue
		}
		if family == script.Load || family == script.Show {
			methods = append(methods, s.users(family, o.selection)...)
		}
		// Loading and showing were ranked by the probe; the other families learn as they go.
		if o.fault.Fatal() || o.ending == blocked && family != script.Load && family != script.Show {
			s.working[family], s.view.options[family] = toFront(s.working[family], better[family]), toFront(s.view.options[family], better[family])
		}
	}
	s.suspect(methods, o)
}

func toFront(ways []int, way int) []int {
	return append([]int{way}, slices.DeleteFunc(slices.Clone(ways), func(other int) bool { return other == way })...)
}
