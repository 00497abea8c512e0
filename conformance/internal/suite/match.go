package suite

import (
	"errors"
	"fmt"
	"strings"

	"github.com/trenta/trenta/engine"
)

const (
	mazesUsage = "mazes N of ROWSxCOLS [to ROWSxCOLS]"
	withUsage  = "with N [to N] cycles, or: with N blockers for N frames"
	winsUsage  = "wins within N frames a cell"
	stopsUsage = "stops after " + engine.Win + "|" + engine.GameOver

	// The sides of a maze, and the other numbers of a match, stay within these.
	minSide, maxSide, maxNumber = 5, 201, 1000
)

// A Match is a case for a player: games in mazes, or else one request.
type Match struct {
	// Mazes is their number. They grow from the smallest size to the largest.
	Mazes      int
	Rows, Cols engine.Range
	Cycles     engine.Range
	// Blockers is the largest number of players that stand in the way in one game, each for Blocking frames.
	Blockers, Blocking int
	// Budget is the frames a cell within which the player must win.
	Budget int
	// StopsAfter is the ending after which it must stop.
	StopsAfter string

	// Way names one under [java.ways] that must run without a fault. It is for Java classes only.
	Way string
	// Opens says that play must be answered with a move. It is for other programs only.
	Opens bool
}

// fits reads the numbers of a line that has exactly the given form.
func fits(args []string, form string, numbers ...*int) bool {
	values := make([]any, len(numbers))
	for i := range values {
		values[i] = new(0)
	}
	if _, err := fmt.Sscanf(strings.Join(args, " ")+"\n", form+"\n", values...); err != nil {
		return false
	}
	for i, v := range values {
		*numbers[i] = *v.(*int)
	}
	return true
}

// alone makes a case of a match.
func (b *builder) alone(m *Match) error {
	b.open(func(c *Case) bool { return c.begun() || c.isScript() }).Match = m
	return nil
}

func (b *builder) stdio(args []string) error {
	if args[0] != "play" {
		return errors.New("usage: stdio play")
	}
	return b.alone(&Match{Opens: true})
}

func (b *builder) mazes(args []string) error {
	m := &Match{}
	if fits(args, "%d of %dx%d", &m.Mazes, &m.Rows.Min, &m.Cols.Min) {
		m.Rows.Max, m.Cols.Max = m.Rows.Min, m.Cols.Min
	} else if !fits(args, "%d of %dx%d to %dx%d", &m.Mazes, &m.Rows.Min, &m.Cols.Min, &m.Rows.Max, &m.Cols.Max) {
		return errors.New("usage: " + mazesUsage)
	}
	for _, side := range []engine.Range{m.Rows, m.Cols} {
		if side.Min < minSide || side.Min > side.Max || side.Max > maxSide {
			return fmt.Errorf("the sides of a maze are from %d to %d, the smaller size first", minSide, maxSide)
		}
	}
	if _, err := count(args[0]); err != nil {
		return err
	}
	return b.alone(m)
}

// match returns the mazes that a line adds to.
func (b *builder) match(name string) (*Match, error) {
	if b.current == nil || b.current.Match == nil || b.current.Match.Mazes == 0 {
		return nil, fmt.Errorf("%s follows a line such as: mazes 20 of 23x31", name)
	}
	return b.current.Match, nil
}

func (b *builder) with(args []string) error {
	m, err := b.match("with")
	switch {
	case err != nil:
		return err
	case fits(args, "%d cycles", &m.Cycles.Min):
		m.Cycles.Max = m.Cycles.Min
	case fits(args, "%d to %d cycles", &m.Cycles.Min, &m.Cycles.Max):
	case fits(args, "%d blockers for %d frames", &m.Blockers, &m.Blocking):
	default:
		return errors.New("usage: " + withUsage)
	}
	if min(m.Cycles.Min, m.Blockers, m.Blocking) < 0 || m.Cycles.Min > m.Cycles.Max || max(m.Cycles.Max, m.Blockers, m.Blocking) > maxNumber {
		return fmt.Errorf("the numbers are from 0 to %d, and a range has the smaller first", maxNumber)
	}
	return nil
}

func (b *builder) wins(args []string) error {
	m, err := b.match("wins")
	if err == nil && (!fits(args, "within %d frames a cell", &m.Budget) || m.Budget < 1 || m.Budget > maxNumber) {
		return fmt.Errorf("usage: %s, with N from 1 to %d", winsUsage, maxNumber)
	}
	b.current = nil
	return err
}

func (b *builder) stops(args []string) error {
	m, err := b.match("stops")
	if err != nil {
		return err
	}
	if args[0] != "after" || args[1] != engine.Win && args[1] != engine.GameOver {
		return errors.New("usage: " + stopsUsage)
	}
	m.StopsAfter, b.current = args[1], nil
	return nil
}
