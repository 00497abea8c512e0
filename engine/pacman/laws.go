package pacman

import (
	"bytes"
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/ruling"
)

// returnSteps is how long the loser of a meeting may stay away from a free cell.
const returnSteps = 2

// A monitor checks the laws on an implementation's own play. It assumes no
// reading of a meeting: it learns of one from the lives and the score, and lets
// the movers that may have touched do much as they like until play is calm again.
// The others, the bystanders, are held to their behaviours throughout.
type monitor struct {
	game
	turning
	afterPill  int // what power shows after the step that ate a pill
	loads      int
	done       bool
	before     *engine.Config
	firstLives int
	tracks     []track // Pac-Man's first
	food       ledger
	// chains holds each number of ghosts that may count as eaten on this pill, up to maxGhosts.
	chains engine.Set
	// eaten lists the ghosts that may have been eaten since Pac-Man last had no power.
	eaten     []byte
	everEaten bool
	// pillPending says that Pac-Man came back on a pill in the step before, so that its power may show only now.
	pillPending bool
}

// A step is one move of the implementation, as far as it has been worked out.
type step struct {
	*monitor
	after *engine.Config // nil if it threw
	rules engine.Set

	livesLost               int
	foodPoints, ghostPoints int
	// ghostsNear is the number of ghosts that Pac-Man can meet.
	ghostsNear int
	met        bool
	// pacMan is his track as the step began.
	pacMan track
}

func (g game) Monitor(o engine.Options) engine.Monitor {
	return &monitor{game: g, turning: g.turning(o.Reading), afterPill: g.afterPill(o.Reading)}
}

func (m *monitor) Load(c *engine.Config) {
	_, outcome := m.Start(c, engine.Options{})
	*m = monitor{game: m.game, turning: m.turning, afterPill: m.afterPill, loads: m.loads + 1,
		done: outcome.Open != 0, before: c, firstLives: c.Values[lives].N, chains: 1}
	if !m.done {
		m.tracks = newTracks(c)
		m.food = newLedger(c, m.tracks[0].at)
	}
}

func (m *monitor) Step(_ string, after *engine.Config) engine.Observation {
	if m.done {
		return engine.Observation{Done: true}
	}
	s := step{monitor: m, after: after}
	breach := s.check()
	if m.done {
		return engine.Observation{Done: true}
	}
	o := engine.Observation{Rules: s.rules, Breach: breach}
	if s.met && after.Values[lives].N > 0 {
		o.Wait = returnSteps
	}
	if m.loads > 1 {
		o.Rules.Add(loadForgets)
		if breach != nil {
			o.Breach = ruling.Breach(loadForgets, "in the game after a load, %s", breach.Message)
			o.Breach.Suspects = 1<<breach.Rule | breach.Suspects
		}
	}
	m.before, m.pillPending = after, s.returnedOnPill()
	return o
}

func (s *step) check() *engine.Breach {
	if s.before.Values[lives].N == 0 {
		return s.afterGameOver()
	}
	s.group()
	s.pacMan = s.tracks[0]
	mayClear := s.food.allDotsIn(s.pacMan.mayReach)
	breach := s.checkPlay()
	// Once the last dot is eaten the maze may start again, at once or in the next step.
	if mayClear && (breach != nil || s.foodPoints != 0) {
		s.done = true
	}
	return breach
}

func (s *step) checkPlay() *engine.Breach {
	if s.after == nil {
		return s.threw()
	}
	if s.after.Rows != s.before.Rows || s.after.Cols != s.before.Cols {
		s.done = s.mayBeLastLife()
		return ruling.Breach(foodStays, "the board has changed its size")
	}
	if s.ghostsNear > 1 && s.pillsOutOfSight()*pillValue >= firstGhost {
		s.done = true // he may have been pushed over pills that are worth a ghost
		return nil
	}
	s.readHeader()
	if breach := s.checkLives(); breach != nil || s.after.Values[lives].N == 0 {
		return breach
	}
	for _, check := range [...]func() *engine.Breach{s.checkCast, s.checkGhostPoints, s.checkMovers, s.checkFood, s.checkPower} {
		if breach := check(); breach != nil {
			return breach
		}
	}
	return nil
}

// afterGameOver checks the one law that outlasts the last life. The game may also begin again.
func (s *step) afterGameOver() *engine.Breach {
	s.done = s.after == nil || s.after.Values[lives].N > 0
	s.rules.Add(livesCounted)
	if !s.done && s.after.Values[lives].N < 0 {
		return s.negativeLives()
	}
	return nil
}

// threw charges an exception to the law that was at stake, unless the game may have ended.
func (s *step) threw() *engine.Breach {
	s.done = s.mayBeLastLife()
	rule := movesOn
	switch {
	case s.ghostsNear > 0:
		rule = s.meetingRule()
	case slices.ContainsFunc(s.tracks, func(t track) bool { return t.lost }):
		rule = loserReturns
	case slices.ContainsFunc(s.tracks, func(t track) bool { return t.groupSize > 1 }):
		rule = moversKept
	}
	breach := ruling.Breach(rule, "the game must go on here, since lives and dots are left")
	for i := range s.tracks {
		breach.Suspects |= s.turnsAhead(&s.tracks[i])
	}
	return breach
}

// checkCast finds a mover that is doubled, or that was not in the game.
func (s *step) checkCast() *engine.Breach {
	for _, symbol := range [...]byte{pacMan, blinky, pinky, inky, clyde} {
		n := bytes.Count(s.after.Cells, []byte{symbol})
		if n > 1 {
			return ruling.Breach(moversKept, "%s is on the board %d times", s.name(symbol), n)
		}
		if n == 1 && !slices.ContainsFunc(s.tracks, func(t track) bool { return t.symbol == symbol }) {
			return ruling.Breach(moversKept, "%s is on the board, but was not in this game", s.name(symbol))
		}
	}
	return nil
}

func (g game) name(symbol byte) string {
	symbols := g.spec.Format.Symbols
	return symbols[slices.IndexFunc(symbols, func(s engine.Symbol) bool { return s.Char == symbol })].Name
}
