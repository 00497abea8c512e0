package conformance

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// auditEngine examines the engine under each reading, the variants and the mutants.
func (e *Examiner) auditEngine(ctx context.Context, audit *Audit) error {
	var witnesses []Witness
	var programs []fuzz.Program
	for _, reading := range e.readings() {
		seen := e.relevant(reading)
		witnesses = append(witnesses, Witness{Kind: EngineWitness, Name: readingName(seen), Reading: seen})
		programs = append(programs, e.engineProgram(reading))
	}
	mutants, variants := fuzz.Mutants(e.assignment.Spec)
	for i, m := range slices.Concat(variants, mutants) {
		w := Witness{Kind: MutantWitness, Name: m.Name, Difference: m.Difference}
		if i < len(variants) {
			w.Kind, w.Reading = VariantWitness, witnesses[0].Reading
		}
		witnesses, programs = append(witnesses, w), append(programs, m.Program(e.firstReading()))
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range programs {
		group.Go(func() (err error) {
			w := &witnesses[i]
			if w.Verdict, err = e.examine(ctx, &subject{program: p}); err != nil || w.Kind != EngineWitness {
				return err
			}
			alike, err := e.alike(w.Reading, w.Verdict.Choices)
			if alike {
				w.Reading = w.Verdict.Choices
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	excused, err := e.pinnedOut(ctx, variants, witnesses)
	if len(excused) > 0 {
		audit.Notes = append(audit.Notes, "The pins make these variants wrong, and they lose marks: "+strings.Join(excused, ", ")+".")
	}
	audit.Witnesses = slices.DeleteFunc(witnesses, func(w Witness) bool { return w.Kind == VariantWitness && slices.Contains(excused, w.Name) })
	return err
}

// alike reports whether two readings agree on every game of the first one's plan, so that either name is right.
func (e *Examiner) alike(one, other engine.Reading) (bool, error) {
	if maps.Equal(one, other) {
		return true, nil
	}
	whole := func(choices engine.Reading) engine.Reading {
		reading := e.firstReading()
		maps.Copy(reading, choices)
		return reading
	}
	p, err := e.plan(whole(one))
	if err != nil {
		return false, err
	}
	for _, g := range p.allGames() {
		trials, err := e.referee(whole(other)).Prepare(e.life, []fuzz.Case{g.Case})
		if err != nil || !slices.EqualFunc(g.Frames[:g.Scored], trials[0].Frames[:trials[0].Scored], func(a, b fuzz.Frame) bool { return a.Shown == b.Shown && a.Reply == b.Reply }) {
			return false, err
		}
	}
	return true, nil
}

func (e *Examiner) engineProgram(reading engine.Reading) fuzz.Program {
	return fuzz.InProcess(func() func(engine.Request) (string, error) {
		return e.assignment.engineAnswers(reading, e.options.Seed)
	})
}

func readingName(reading engine.Reading) string {
	var choices []string
	for _, name := range slices.Sorted(maps.Keys(reading)) {
		choices = append(choices, name+"="+reading[name])
	}
	if choices == nil {
		return "the only reading"
	}
	return strings.Join(choices, ", ")
}

// pinnedOut names the variants that fail only because an open point is pinned.
func (e *Examiner) pinnedOut(ctx context.Context, variants []fuzz.Mutant, witnesses []Witness) (names []string, err error) {
	if e.pinned == 0 {
		return nil, nil
	}
	unpinned := *e.assignment
	unpinned.pinned = 0
	lenient, err := unpinned.inProcessExaminer(ctx, e.options, boardRubric)
	if err != nil {
		return nil, err
	}
	defer lenient.Close()
	for _, m := range variants {
		i := slices.IndexFunc(witnesses, func(w Witness) bool { return w.Kind == VariantWitness && w.Name == m.Name })
		if witnesses[i].Verdict.faultless() {
			continue
		}
		v, err := lenient.examine(ctx, &subject{program: m.Program(e.firstReading())})
		if err != nil {
			return nil, err
		}
		if v.faultless() {
			names = append(names, m.Name)
		}
	}
	return names, nil
}

func (v *Verdict) faultless() bool {
	return !slices.ContainsFunc(v.Methods, func(f Finding) bool { return len(f.Failures) > 0 })
}
