package pacman

import (
	"bytes"
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/ruling"
)

// A bill is one step's points for ghosts, and what there is to explain them.
type bill struct {
	points int
	// ghosts is the number that Pac-Man can have eaten, and repeats how many of them he may have eaten before on this pill.
	ghosts, repeats int
	pills           int
	// fresh says that he has surely eaten a ghost for the first time.
	fresh bool
}

// chains returns each number of ghosts that may count as eaten once the bill is paid.
// A pill may start the chain again. The worth of a repeat is open, and so is that of a fifth ghost.
func (b bill) chains(eaten int) (chains engine.Set) {
	if b.points < 0 || b.ghosts < 0 {
		return 0
	}
	if b.pills > 0 {
		rest := b
		rest.pills--
		chains = rest.chains(0)
	}
	switch {
	case b.points == 0 && !b.fresh, eaten == maxGhosts && b.pills == 0:
		return chains | 1<<eaten
	case eaten == maxGhosts:
		return 1<<(maxGhosts+1) - 1
	}
	next := b
	next.points, next.ghosts, next.fresh = b.points-firstGhost<<eaten, b.ghosts-1, false
	chains |= next.chains(eaten + 1)
	for i := 0; i < maxGhosts && b.repeats > 0; i++ {
		repeat := b
		repeat.points, repeat.ghosts, repeat.repeats = b.points-firstGhost<<i, b.ghosts-1, b.repeats-1
		chains |= repeat.chains(eaten) | repeat.chains(eaten+1)
	}
	return chains
}

// wasEaten reports whether a ghost may have been eaten since Pac-Man last had no power.
func (s *step) wasEaten(t *track) bool { return bytes.IndexByte(s.eaten, t.symbol) >= 0 }

// mayEatForNothing reports whether Pac-Man can meet a ghost whose worth is open, and so may be nothing.
func (s *step) mayEatForNothing() bool {
	if s.before.Values[power].N == 0 || s.ghostsNear == 0 {
		return false
	}
	return s.chains.Has(maxGhosts) ||
		slices.ContainsFunc(s.tracks[1:], func(t track) bool { return t.group == s.pacMan.group && !t.hidden && s.wasEaten(&t) })
}

// bill draws up the step's bill, and notes the ghosts that may have been eaten.
func (s *step) bill() bill {
	b := bill{points: s.ghostPoints, ghosts: s.ghostsNear, pills: s.foodPoints / pillValue}
	pacManAt, _ := find(s.after, pacMan)
	for i := 1; i < len(s.tracks) && b.points > 0; i++ {
		t := &s.tracks[i]
		at, shown := find(s.after, t.symbol)
		switch {
		case t.group != s.pacMan.group:
		case s.wasEaten(t):
			b.repeats++
		case !shown || t.at.distance(s.pacMan.places...) <= 2 || at.distance(pacManAt) <= 1:
			s.eaten = append(s.eaten, t.symbol)
			b.fresh = b.fresh || !shown && !t.hidden && !s.showsGhostNear(t.at)
		}
	}
	return b
}

// showsGhostNear reports whether a ghost is shown that may be hiding one which stood at a cell.
func (s *step) showsGhostNear(p cell) bool {
	return slices.ContainsFunc(s.tracks[1:], func(t track) bool {
		at, shown := find(s.after, t.symbol)
		return shown && at.distance(p) <= 1
	})
}

// checkGhostPoints keeps the chains that explain the points for ghosts.
func (s *step) checkGhostPoints() *engine.Breach {
	was, atePill := s.before.Values[power].N, s.foodPoints >= pillValue
	if s.ghostPoints > 0 {
		s.rules.Add(ghostEaten)
	}
	if s.ghostPoints > firstGhost || s.ghostPoints > 0 && s.everEaten {
		s.rules.Add(ghostChain)
	}
	switch gain := s.foodPoints + s.ghostPoints; {
	case gain < 0:
		return ruling.Breach(scoreAddsUp, "the score fell by %d", -gain)
	case s.ghostPoints > 0 && s.ghostsNear == 0:
		return ruling.Breach(scoreAddsUp, "the score rose by %d, though no ghost was near Pac-Man", gain)
	case s.ghostPoints > 0 && was == 0 && !atePill && !s.pillPending:
		return ruling.Breach(s.lifeRule(), "the score rose by %d at a meeting without power", gain)
	}
	// No ghost comes before a pill that is taken without power, and it starts the chain again.
	restarts := atePill && was == 0
	if restarts {
		s.chains, s.eaten = 1, nil
	}
	b := s.bill()
	if restarts {
		b.pills--
	}
	var chains engine.Set
	for eaten := range s.chains.All() {
		chains |= b.chains(eaten)
	}
	if chains == 0 {
		return s.wrongGhostPoints()
	}
	s.chains, s.everEaten = chains, s.everEaten || s.ghostPoints > 0
	return nil
}

func (s *step) wrongGhostPoints() *engine.Breach {
	rule := ghostChain
	if !s.everEaten && s.ghostsNear == 1 {
		rule = ghostEaten
	}
	return ruling.Breach(rule, "ghosts gave %d points; those of one pill are worth 200, 400, 800 and 1600, and the next was worth %d",
		s.ghostPoints, firstGhost<<ruling.Last(s.chains))
}
