package pacman

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
)

var moverSymbols = [...]byte{pacMan, blinky, pinky, inky, clyde}

// A cell is a place on the board.
type cell struct{ x, y int16 }

// nowhere is the place of a mover that a configuration does not show.
var nowhere = cell{-engine.MaxSide, -engine.MaxSide}

func cellOf(i, cols int) cell { return cell{int16(i % cols), int16(i / cols)} }

func shownAt(c *engine.Config, symbol byte) cell {
	if m, shown := find(c, symbol); shown {
		return cell{int16(m.x), int16(m.y)}
	}
	return nowhere
}

func (p cell) String() string               { return fmt.Sprintf("column %d, row %d", p.x, p.y) }
func (p cell) index(c *engine.Config) int   { return int(p.y)*c.Cols + int(p.x) }
func (p cell) in(c *engine.Config) byte     { return c.Cells[p.index(c)] }
func (p cell) isWall(c *engine.Config) bool { return isWall(c, int(p.x), int(p.y)) }
func (p cell) next(h heading) cell          { return cell{p.x + int16(h.dx), p.y + int16(h.dy)} }

// distance counts the steps along the axes, walls aside.
func (p cell) distance(q cell) int { return int(max(p.x-q.x, q.x-p.x) + max(p.y-q.y, q.y-p.y)) }

// compass lists the headings.
var compass = [...]heading{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}

// headings is a set of indexes into compass.
type headings uint8

const upOrDown headings = 0b0011

func (h heading) set() headings { return 1 << slices.Index(compass[:], h) }

// A piece is a mover in a world.
type piece struct {
	// homes are where the loser of a meeting stood: its cell, the meeting's, and its own as that step began.
	homes [3]cell
	at    cell
	// headings are those that it may have by its behaviour, and startHeadings those that it had as the step began.
	headings, startHeadings headings
	// adrift says that it has touched another mover, and may have come away with any heading.
	adrift bool
	// away says that it is off the board, and overdue that it was though its homes were free.
	away, overdue bool
	// eaten says that it is a ghost that has been eaten since Pac-Man last had no power.
	eaten bool

	// These count down with the steps. A piece may stand still while it has a pause, and pass an enemy
	// or stop at one while it has grace. Lost runs from a lost meeting until the piece is due back.
	pause, grace, lost int8

	// In the step in progress it may still act; its turn in reading order is to come; it has touched
	// a mover; it is a ghost that has met Pac-Man.
	hasGo, queued, touched, met bool
}

// A situation is all that decides how a game can go on, hidden or shown.
type situation struct {
	// floor is the board without its movers.
	floor  string
	pieces [len(moverSymbols)]piece
	// step indexes the frame in progress, in which Pac-Man has gained these points and lost these lives.
	step, gain, deaths int
	// chains holds each number of ghosts that may count as eaten on this pill, up to maxGhosts.
	chains uint8
	// walkedOnPill says that he came to a pill in this step by the rules, and foundPill that he did in another way.
	walkedOnPill, foundPill bool
	// latePill counts down the steps in which a pill may take effect that he ate as the loser of a meeting.
	latePill int8
}

// A world is a situation, with what reports tell of the way to it.
type world struct {
	situation
	liberties int        // that are left for this step
	rules     engine.Set // that this step put to the test
	meals     int        // the ghosts eaten in this step
	everEaten bool
}

// newWorld returns the movers of a game that was just loaded, and its world.
func newWorld(c *engine.Config) (symbols []byte, w world) {
	floor := slices.Clone(c.Cells)
	for _, symbol := range moverSymbols {
		if at := shownAt(c, symbol); at != nowhere {
			w.pieces[len(symbols)] = piece{at: at, headings: newMover(symbol, 0, 0).set()}
			symbols, floor[at.index(c)] = append(symbols, symbol), empty
		}
	}
	w.floor, w.step, w.chains = string(floor), -1, 1
	return symbols, w
}

func (w *world) hasDots() bool { return strings.IndexByte(w.floor, dot) >= 0 }

func (p *piece) isAt(at cell) bool { return !p.away && p.at == at }

// mayLeaveLate reports whether it was shown after losing the last step's meeting, and has not moved since.
func (p *piece) mayLeaveLate() bool { return !p.away && p.hasGo && p.lost == returnSteps }

func (p *piece) touch() { p.touched, p.adrift = true, true }

// isTaken reports whether a piece stands in a cell.
func (w *world) isTaken(at cell, pieces int) bool {
	for i := range pieces {
		if w.pieces[i].isAt(at) {
			return true
		}
	}
	return false
}

// isAwaited reports whether one of some pieces is away, and is to return to a cell.
func isAwaited(at cell, pieces ...piece) bool {
	return slices.ContainsFunc(pieces, func(p piece) bool { return p.away && slices.Contains(p.homes[:], at) })
}

// A frame is one step of the implementation.
type frame struct {
	before, after *engine.Config
	gain, deaths  int
	// from and to are where the two configurations show each piece.
	from, to [len(moverSymbols)]cell
	// order lists the pieces in reading order.
	order [len(moverSymbols)]int8
	// start is the world from which the search last played this step.
	start world
}

// fits reports whether the step's result allows a piece to be in a cell, shown or under another.
func (f *frame) fits(i int, at cell) bool {
	return f.to[i] == at || f.to[i] == nowhere && isMover(at.in(f.after))
}

// scoresMeeting reports whether the lives or the score tell of a meeting.
func (f *frame) scoresMeeting() bool { return f.deaths > 0 || f.gain >= firstGhost }
