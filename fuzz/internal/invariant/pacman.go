package invariant

import (
	"bytes"
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
)

func pacman() []rule {
	const (
		power, score, lives = 0, 1, 2
		ghosts              = "rpco"
	)
	// threatened reports whether Pac-Man may meet a ghost in this step.
	threatened := func(s step) bool {
		return slices.ContainsFunc(places(s.before, "X"), func(p engine.Point) bool { return near(s.before, p, ghosts) })
	}
	// unhurt says that Pac-Man has been in sight all along, so that his trail is known.
	unhurt := func(s step) bool { return s.after.Values[lives].N == s.past[0].Values[lives].N }
	return []rule{
		{"walls never change", func(s step) bool { return s.keeps("W") }},
		{"food stays until Pac-Man comes, and never grows", func(s step) bool {
			larder, _ := s.larder()
			for i, symbol := range s.after.Cells {
				if strings.IndexByte(" dP", symbol) >= 0 && worth(symbol) != worth(larder[i]) {
					return !unhurt(s)
				}
			}
			return true
		}},
		{"the score rises by exactly what was eaten", func(s step) bool {
			_, eaten := s.larder()
			rest := s.rise(score) - worth(eaten)
			return !unhurt(s) || rest == 0 || threatened(s) && rest > 0 && rest%200 == 0
		}},
		{"power rises on a pill, and otherwise runs out", func(s step) bool {
			_, eaten := s.larder()
			was, is := s.before.Values[power].N, s.after.Values[power].N
			return !unhurt(s) || s.before.Values[lives].N == 0 || eaten == 'P' && is >= 4 || eaten != 'P' && is == max(was-1, 0)
		}},
		{"lives change only by one, lost to a ghost", func(s step) bool { return s.rise(lives) == 0 || s.rise(lives) == -1 && threatened(s) }},
		{"a mover goes one cell at most, and vanishes only in a meeting", func(s step) bool {
			return threatened(s) || every(places(s.before, "X"+ghosts), func(from engine.Point) bool {
				same := places(s.after, string(s.before.At(from.X, from.Y)))
				return slices.ContainsFunc(same, func(to engine.Point) bool { return adjacent(from, to) })
			})
		}},
	}
}

// larder returns the first board less the cells where Pac-Man has been, which
// tells what ghosts hide too, and what he found in this step.
func (s step) larder() (cells []byte, found byte) {
	cells = bytes.Clone(s.past[0].Cells)
	for _, c := range append(slices.Clip(s.past), s.after) {
		found = ' '
		if i := bytes.IndexByte(c.Cells, 'X'); i >= 0 {
			found, cells[i] = cells[i], ' '
		}
	}
	return cells, found
}
