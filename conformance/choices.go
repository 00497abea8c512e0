package conformance

import (
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

const (
	// ballotGames is the number of generated games from which those that tell readings apart are taken.
	ballotGames = 400
	// ballotSteps and ballotCells keep them small, so that a bug spoils few.
	ballotSteps, ballotCells = 6, 30
	// pause is the most steps that a reading may wait, before it must be seen to go on.
	pause = 2
)

// ballots are the cases by which a submission's reading is found. They do not depend on the seed.
type ballots struct {
	// readings are all those of the choices that games can tell apart, the default first.
	readings []engine.Reading
	games    []ballot
	// scripts has, for each "choice=value" of the other choices, the written cases that apply only then.
	scripts map[string][]testCase
}

// A ballot is a game on which readings disagree.
type ballot struct {
	run fuzz.Run
	// shown has, for each reading, the configuration after each request.
	shown [][]*engine.Config
	// credit has, for each reading, the votes for agreeing with so many of them.
	credit [][]int
}

// weigh gives a reading a vote for each step at which it parts from another.
// Where it does less than the other, as when a turn takes a step of its own, a
// bug that leaves things standing would look the same; so that vote counts only
// once the steps after it agree too. It returns false if the readings never part.
func (b *ballot) weigh() (parts bool) {
	for _, own := range b.shown {
		credit, together := make([]int, len(own)+1), b.shown
		for step := 1; step < len(own); step++ {
			var still [][]*engine.Config
			lazy := false
			for _, other := range together {
				if other[step] == own[step] {
					still = append(still, other)
				} else {
					lazy = lazy || changedCells(own[step-1], own[step]) < changedCells(own[step-1], other[step])
				}
			}
			first := step + 1
			if lazy {
				first += pause
			}
			for agreed := first; agreed < len(credit) && len(still) < len(together); agreed++ {
				credit[agreed]++
				parts = true
			}
			together = still
		}
		b.credit = append(b.credit, credit)
	}
	return parts
}

func changedCells(before, after *engine.Config) (n int) {
	for i := range min(len(before.Cells), len(after.Cells)) {
		if before.Cells[i] != after.Cells[i] {
			n++
		}
	}
	return n
}

// free returns the choices that a submission may make.
func (e *Examiner) free() (choices []engine.Choice) {
	for _, c := range e.assignment.Spec.Choices {
		if e.pins[c.Name] == "" {
			choices = append(choices, c)
		}
	}
	return choices
}

func (e *Examiner) makeBallots() (*ballots, error) {
	b := &ballots{readings: []engine.Reading{e.firstReading()}, scripts: map[string][]testCase{}}
	for _, c := range e.free() {
		if err := e.addScriptBallots(b, c); err != nil {
			return nil, err
		}
		if len(e.scriptsOf(c.Name)) > 0 || e.assignment.Engine() == nil {
			continue
		}
		var wider []engine.Reading
		for _, reading := range b.readings {
			for _, value := range c.Values {
				wider = append(wider, maps.Clone(reading))
				wider[len(wider)-1][c.Name] = value
			}
		}
		b.readings = wider
	}
	if len(b.readings) == 1 {
		return b, nil
	}
	return b, e.addGameBallots(b)
}

// scriptsOf returns the scripts that depend on a choice, in either rubric. A
// choice that has any is found by them, and not by games.
func (e *Examiner) scriptsOf(choice string) (cases []*suite.Case) {
	for c := range suite.Cases(e.suites) {
		if len(c.Body) > 0 && slices.ContainsFunc(c.When, func(condition string) bool { return strings.HasPrefix(condition, choice+"=") }) {
			cases = append(cases, c)
		}
	}
	return cases
}

func (e *Examiner) addScriptBallots(b *ballots, c engine.Choice) error {
	for _, value := range c.Values {
		reading := e.firstReading()
		reading[c.Name] = value
		p, err := e.newPlan(reading)
		if err != nil {
			return err
		}
		for _, source := range e.scriptsOf(c.Name) {
			if !e.applies(source, reading) || !e.scores(source) || source.Generated || len(source.Boards) == 0 && source.Random > 0 {
				continue
			}
			written := *source
			written.Random = 0
			cases, err := e.scripts(p, &written, 0)
			if err != nil {
				return err
			}
			b.scripts[c.Name+"="+value] = append(b.scripts[c.Name+"="+value], cases...)
		}
	}
	return nil
}

func (e *Examiner) addGameBallots(b *ballots) error {
	unpinned := func(reading engine.Reading) *fuzz.Referee {
		r := e.referee(reading)
		r.Pinned = 0 // a submission that misses a pin must not lose its reading too
		return r
	}
	trials, err := fuzz.NewGenerator(unpinned(b.readings[0]), 0).Next(e.life, script.Move, ballotGames)
	if err != nil {
		return err
	}
	var cases []fuzz.Case
	for _, t := range trials {
		if c := t.Case; len(c.Config.Cells) <= ballotCells && len(c.Steps) > 0 {
			cases = append(cases, fuzz.Case{Config: c.Config, Steps: slices.Repeat(c.Steps, ballotSteps)[:ballotSteps]})
		}
	}
	under := make([][]*fuzz.Trial, len(b.readings))
	for i, reading := range b.readings {
		if under[i], err = unpinned(reading).Prepare(e.life, cases); err != nil {
			return err
		}
	}
	for i := range cases {
		first, scored := under[0][i], ballotSteps+1
		for _, trials := range under {
			scored = min(scored, trials[i].Scored)
		}
		vote, decoded := ballot{run: fuzz.Run{Requests: first.Run.Requests[:2*scored]}}, map[string]*engine.Config{}
		for _, trials := range under {
			var shown []*engine.Config
			for _, f := range trials[i].Frames[:scored] {
				if decoded[f.Shown] == nil {
					decoded[f.Shown], _, _ = e.assignment.Spec.Format.Scan(f.Shown) // the engine printed it
				}
				shown = append(shown, decoded[f.Shown])
			}
			vote.shown = append(vote.shown, shown)
		}
		if vote.weigh() {
			b.games = append(b.games, vote)
		}
	}
	return nil
}

// relevant returns a reading without the choices that the rubric cannot see.
func (e *Examiner) relevant(reading engine.Reading) engine.Reading {
	seen := maps.Clone(reading)
	maps.DeleteFunc(seen, func(name, _ string) bool {
		if scripts := e.scriptsOf(name); len(scripts) > 0 {
			return !slices.ContainsFunc(scripts, e.scores)
		}
		return e.assignment.Engine() == nil
	})
	return seen
}

// scores reports whether a case belongs to the rubric in use.
func (e *Examiner) scores(c *suite.Case) bool {
	rubric := e.assignment.manifest.Rubrics.Board
	if e.rubric == classRubric {
		rubric = e.assignment.manifest.Rubrics.Class
	}
	return slices.ContainsFunc(c.Suite.Methods, func(method string) bool { return slices.Contains(rubric, method) })
}
