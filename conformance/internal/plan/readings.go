package plan

import (
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// ReadingCases are the cases by which a submission's reading is found. They do not depend on the seed.
type ReadingCases struct {
	// Readings are all those of the choices that games can tell apart, the default first.
	Readings []engine.Reading
	Games    []ReadingGame
	// Scripts has, for each "choice=value" of the other choices, the written cases that apply only then.
	Scripts map[string][]Case
}

// A ReadingGame is a game on which readings disagree.
type ReadingGame struct {
	Run fuzz.Run
	// Shown has, for each reading, the configuration after each request.
	Shown [][]*engine.Config
	// Credit has, for each reading, the votes for agreeing with so many of them.
	Credit [][]int
}

// weigh gives a reading a vote for each step at which it parts from another.
// Where it does less than the other, as when a turn takes a step of its own, a
// bug that leaves things standing would look the same; so that vote counts only
// once the steps after it agree too. It returns false if the readings never part.
func (b *ReadingGame) weigh() (parts bool) {
	for _, own := range b.Shown {
		credit, together := make([]int, len(own)+1), b.Shown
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
				first += blame.ReadingPause
			}
			for agreed := first; agreed < len(credit) && len(still) < len(together); agreed++ {
				credit[agreed]++
				parts = true
			}
			together = still
		}
		b.Credit = append(b.Credit, credit)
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

func (p *Planner) makeReadingCases() (*ReadingCases, error) {
	b := &ReadingCases{Readings: []engine.Reading{p.FirstReading()}, Scripts: map[string][]Case{}}
	for _, c := range p.Free() {
		if err := p.addReadingScripts(b, c); err != nil {
			return nil, err
		}
		if len(p.ScriptsOf(c.Name)) > 0 || p.Assignment.Engine() == nil {
			continue
		}
		var wider []engine.Reading
		for _, reading := range b.Readings {
			for _, value := range c.Values {
				wider = append(wider, maps.Clone(reading))
				wider[len(wider)-1][c.Name] = value
			}
		}
		b.Readings = wider
	}
	if len(b.Readings) == 1 {
		return b, nil
	}
	return b, p.addReadingGames(b)
}

func (p *Planner) addReadingScripts(b *ReadingCases, c engine.Choice) error {
	for _, value := range c.Values {
		reading := p.FirstReading()
		reading[c.Name] = value
		made, err := p.NewPlan(reading)
		if err != nil {
			return err
		}
		var all []Case
		for _, source := range p.ScriptsOf(c.Name) {
			if !p.Applies(source, reading) || !p.Scores(source) || source.Generated || len(source.Boards) == 0 && source.Random > 0 {
				continue
			}
			written := *source
			written.Random = 0
			cases, err := p.Scripts(made, &written, 0)
			if err != nil {
				return err
			}
			all = append(all, cases...)
		}
		// What a move gives depends on the other choices.
		still := slices.DeleteFunc(slices.Clone(all), func(c Case) bool { return slices.Contains(c.Families(), script.Move) })
		if len(still) > 0 {
			all = still
		}
		b.Scripts[c.Name+"="+value] = all
	}
	return nil
}

func (p *Planner) addReadingGames(b *ReadingCases) error {
	unpinned := func(reading engine.Reading) *fuzz.Referee {
		r := p.Referee(reading)
		r.Pinned = 0 // a submission that misses a pin must not lose its reading too
		return r
	}
	// A generator steers towards ever rarer and so more crowded boards, of which a bug spoils more. So each makes only some.
	var trials []*fuzz.Trial
	for seed := range int64(blame.ReadingGames / blame.ReadingRun) {
		more, err := fuzz.NewGenerator(unpinned(b.Readings[0]), seed).Next(p.ctx, script.Move, blame.ReadingRun)
		if err != nil {
			return err
		}
		trials = append(trials, more...)
	}
	for _, t := range trials {
		if c := t.Case; len(c.Config.Cells) <= blame.ReadingCells && len(c.Steps) > 0 {
			game := p.readingGame(c.Config, slices.Repeat(c.Steps, blame.ReadingSteps)[:blame.ReadingSteps], b.Readings)
			if parts := game.weigh(); parts {
				b.Games = append(b.Games, game)
			}
		}
	}
	return nil
}

// noChance gives every reading the same draws.
type noChance struct{}

func (noChance) Intn(int) int { return 0 }

// readingGame plays some steps under each reading, up to the first that touches an open point under any.
func (p *Planner) readingGame(start *engine.Config, steps []engine.Request, readings []engine.Reading) ReadingGame {
	format, length := p.Assignment.Spec.Format, len(steps)+1
	var game ReadingGame
	var distinct []*engine.Config // equal ones are the same, so that weigh can compare pointers
	for _, reading := range readings {
		s := engine.NewSession(p.Assignment.Game, format, engine.Options{Reading: reading, Rand: noChance{}})
		var shown []*engine.Config
		for outcome := s.Load(start); outcome.Open == 0; {
			now := s.State().Config()
			i := slices.IndexFunc(distinct, now.Equal)
			if i < 0 {
				i, distinct = len(distinct), append(distinct, now.Clone())
			}
			shown = append(shown, distinct[i])
			if len(shown) >= length {
				break
			}
			answer, _ := s.Do(steps[len(shown)-1]) // a step that is refused changes nothing
			outcome = answer.Outcome
		}
		game.Shown, length = append(game.Shown, shown), min(length, len(shown))
	}
	for i := range game.Shown {
		game.Shown[i] = game.Shown[i][:length]
	}
	load := engine.Request{Name: script.Load, Args: []string{format.Print(start)}}
	for _, r := range slices.Insert(steps, 0, load)[:length] {
		game.Run.Requests = append(game.Run.Requests, r, engine.Request{Name: script.Show})
	}
	return game
}
