package pacman

import (
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/ruling"
)

// A ledger sets the points for food against the food that has vanished. The two
// may be apart for a while, since movers hide what is under them.
type ledger struct {
	cols int
	// floor has the walls, and the food that is not known to be gone.
	floor []byte
	// unsure marks the food that has not been seen since Pac-Man may have reached it.
	unsure []bool
	// credit is the points for food that is not yet known to be gone.
	credit int
	// safeDot says that walls keep Pac-Man from some dot.
	safeDot bool
}

func newLedger(c *engine.Config, start cell) ledger {
	l := ledger{cols: c.Cols, floor: slices.Clone(c.Cells), unsure: make([]bool, len(c.Cells))}
	reached := make([]bool, len(c.Cells))
	for open := []cell{start}; len(open) > 0; open = open[1:] {
		if p := open[0]; !isWall(c, p.x, p.y) && !reached[p.y*c.Cols+p.x] {
			reached[p.y*c.Cols+p.x] = true
			open = append(open, cell{p.x - 1, p.y}, cell{p.x + 1, p.y}, cell{p.x, p.y - 1}, cell{p.x, p.y + 1})
		}
	}
	for i, symbol := range c.Cells {
		l.safeDot = l.safeDot || symbol == dot && !reached[i]
	}
	return l
}

func (l *ledger) at(p cell) byte { return l.floor[p.y*l.cols+p.x] }

// allDotsIn reports whether every dot that is surely left lies in a region.
func (l *ledger) allDotsIn(region func(cell) bool) bool {
	if l.safeDot {
		return false
	}
	for i, symbol := range l.floor {
		if symbol == dot && !l.unsure[i] && !region(cellOf(i, l.cols)) {
			return false
		}
	}
	return true
}

// balances reports whether the credit is the worth of some of the unsure food.
func (l *ledger) balances() bool {
	dots, pills := 0, 0
	for i, unsure := range l.unsure {
		if unsure && l.floor[i] == dot {
			dots++
		} else if unsure {
			pills++
		}
	}
	rest := l.credit - min(l.credit/pillValue, pills)*pillValue
	return l.credit >= 0 && rest%dotValue == 0 && rest <= dots*dotValue
}

// meal returns the worth of a dot or a pill, and the rule for eating it.
func meal(food byte) (points, rule int) {
	if food == pill {
		return pillValue, eatsPill
	}
	return dotValue, eatsDot
}

// pillsOutOfSight counts the pills that Pac-Man may have eaten in this step.
func (s *step) pillsOutOfSight() (n int) {
	for i, food := range s.food.floor {
		if food == pill && s.after.Cells[i] != pill && s.pacMan.mayReach(cellOf(i, s.after.Cols)) {
			n++
		}
	}
	return n
}

func (s *step) checkFood() *engine.Breach {
	l := &s.food
	l.credit += s.foodPoints
	if s.foodPoints > 0 {
		s.rules.Add(scoreAddsUp)
	}
	var unpaid *engine.Breach
	for i, is := range s.after.Cells {
		was, at := l.floor[i], cellOf(i, l.cols)
		if isFood(was) && isGhost(s.before.Cells[i]) {
			s.rules.Add(foodStays)
		}
		switch {
		case is == was:
			l.unsure[i] = false
		case is == wall || was == wall:
			return ruling.Breach(foodStays, "a wall has come or gone at %s", at)
		case isFood(is):
			return ruling.Breach(foodStays, "a %s has appeared at %s", s.name(is), at)
		case isFood(was) && s.isGone(i):
			breach := ruling.Breach(foodStays, "the %s at %s is gone, though Pac-Man has not eaten it", s.name(was), at)
			if !l.unsure[i] && !s.pacMan.mayReach(at) {
				return breach
			}
			points, _ := meal(was)
			l.floor[i], l.unsure[i], l.credit = empty, false, l.credit-points
			if is != pacMan && s.before.Cells[i] != pacMan {
				unpaid = breach // he was not seen there, so only the points can show that he ate it
			}
		}
	}
	if unpaid != nil && !l.balances() {
		return unpaid
	}
	return s.checkFoodPoints()
}

// isGone reports whether food that the step does not show is surely gone. If it may be, it becomes unsure.
func (s *step) isGone(i int) bool {
	l, is := &s.food, s.after.Cells[i]
	at := cellOf(i, l.cols)
	reached := s.pacMan.mayReach(at)
	if _, rule := meal(l.floor[i]); reached && (s.foodPoints > 0 || !isGhost(is)) {
		s.rules.Add(rule)
	}
	// A ghost that is away may keep what it covered until it is back.
	kept := slices.ContainsFunc(s.tracks[1:], func(t track) bool { return t.hidden && slices.Contains(t.places, at) })
	if is == empty && !kept || is == pacMan && s.isCalm(&s.pacMan) && !l.unsure[i] {
		return true
	}
	l.unsure[i] = l.unsure[i] || reached || kept
	return false
}

func (s *step) checkFoodPoints() *engine.Breach {
	if s.food.balances() {
		return nil
	}
	gain := s.foodPoints + s.ghostPoints
	if s.food.credit > 0 && s.foodPoints > 0 && s.ghostsNear > 0 && s.before.Values[power].N > 0 && s.met {
		return ruling.Breach(s.ghostRule(), "the score rose by %d, which is not the worth of the ghosts and the food that were eaten", gain)
	}
	breach := ruling.Breach(scoreAddsUp, "the score has %d points more than the food that has vanished is worth", s.food.credit)
	if s.food.credit < 0 {
		breach = ruling.Breach(scoreAddsUp, "the score lacks %d points for the food that has vanished", -s.food.credit)
	}
	breach.Suspects = s.rules & (1<<eatsDot | 1<<eatsPill)
	return breach
}
