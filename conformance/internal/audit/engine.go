package audit

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/internal/progress"
)

// auditEngine examines the engine under each reading, the variants and the mutants.
func (e auditor) auditEngine(ctx context.Context, audit *Audit) error {
	var witnesses []Witness
	var programs []fuzz.Program
	for _, reading := range e.readings() {
		seen := e.Relevant(reading)
		witnesses = append(witnesses, Witness{Kind: EngineWitness, Name: readingName(seen), Reading: seen})
		programs = append(programs, e.engineProgram(reading))
	}
	mutants, variants := fuzz.Mutants(e.Assignment.Spec)
	for i, m := range slices.Concat(variants, mutants) {
		w := Witness{Kind: MutantWitness, Name: m.Name, Difference: m.Difference}
		if i < len(variants) {
			w.Kind, w.Reading = VariantWitness, witnesses[0].Reading
		}
		witnesses, programs = append(witnesses, w), append(programs, m.Program(e.FirstReading()))
	}
	task := progress.Start(ctx, "trying the game's readings and mutants", len(programs))
	defer task.End()
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range programs {
		group.Go(func() (err error) {
			defer task.Add(1)
			w := &witnesses[i]
			w.Verdict, err = e.examine(ctx, p)
			if err != nil || w.Kind != EngineWitness {
				return err
			}
			alike, err := e.alike(ctx, w.Reading, w.Verdict.Choices)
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
func (e auditor) alike(ctx context.Context, one, other engine.Reading) (bool, error) {
	if maps.Equal(one, other) {
		return true, nil
	}
	whole := func(choices engine.Reading) engine.Reading {
		reading := e.FirstReading()
		maps.Copy(reading, choices)
		return reading
	}
	p, err := e.Plan(whole(one))
	if err != nil {
		return false, err
	}
	for _, g := range allGames(p) {
		trials, err := e.Referee(whole(other)).Prepare(ctx, []fuzz.Case{g.Case})
		if err != nil || !slices.EqualFunc(g.Frames[:g.Scored], trials[0].Frames[:trials[0].Scored], func(a, b fuzz.Frame) bool { return a.Shown == b.Shown && a.Reply == b.Reply }) {
			return false, err
		}
	}
	return true, nil
}

func (e auditor) engineProgram(reading engine.Reading) fuzz.Program {
	return fuzz.InProcess(func() func(engine.Request) (string, error) {
		return e.Assignment.EngineAnswers(reading, e.Options.Seed)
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
func (e auditor) pinnedOut(ctx context.Context, variants []fuzz.Mutant, witnesses []Witness) (names []string, err error) {
	if e.Pinned == 0 {
		return nil, nil
	}
	unpinned := *e.Assignment
	unpinned.Pinned = 0
	author, err := plan.NewAuthor(ctx, &unpinned, e.Options)
	if err != nil {
		return nil, err
	}
	defer author.Close()
	lenient := auditor{author}
	for _, m := range variants {
		i := slices.IndexFunc(witnesses, func(w Witness) bool { return w.Kind == VariantWitness && w.Name == m.Name })
		if faultless(witnesses[i].Verdict) {
			continue
		}
		v, err := lenient.examine(ctx, m.Program(e.FirstReading()))
		if err != nil {
			return nil, err
		}
		if faultless(v) {
			names = append(names, m.Name)
		}
	}
	return names, nil
}

func faultless(v *verdict.Verdict) bool {
	return !slices.ContainsFunc(v.Methods, func(f verdict.Finding) bool { return len(f.Failures) > 0 })
}
