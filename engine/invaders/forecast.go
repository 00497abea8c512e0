package invaders

import (
	"bytes"
	"slices"

	"github.com/trenta/trenta/engine"
)

// A forecast is what every reading agrees on for one step.
type forecast struct {
	before  *engine.Config
	outcome engine.Outcome // the reference's
	// cells is the new board without a new gun. It does not bind in the cells that are open.
	cells []byte
	open  []bool
	trips []trip
	// gunCells are where the gun may be, and guns the headings that it may have.
	gunCells, guns []int
	gunSafe        bool
	army           int
	disbanded      bool
}

// A trip is an element's way from one cell to another.
type trip struct{ from, to int }

// forecast works out the next step for one heading of the gun.
func (m *monitor) forecast(heading int) *forecast {
	c := m.before
	played := newState(c)
	played.army, played.gun = m.army, heading
	outcome, _ := played.Step("") // it has no input to refuse
	f := &forecast{before: c, outcome: outcome, army: played.army, disbanded: m.disbanded || outcome.Open.Has(bothEdges),
		cells: bytes.Repeat([]byte{empty}, len(c.Cells)), open: make([]bool, len(c.Cells))}
	planned, gunTrip := state{config: c, gun: heading, march: played.march}, trip{gone, gone}
	for from, symbol := range c.Cells {
		if symbol == empty {
			continue
		}
		to, _ := planned.destination(from%c.Cols, from/c.Cols)
		if symbol == gun {
			gunTrip = trip{from, to}
		}
		if symbol == alien && f.disbanded {
			copy(f.open[from-from%c.Cols:], slices.Repeat([]bool{true}, c.Cols))
		}
		if to == gone {
			continue
		}
		f.trips = append(f.trips, trip{from, to})
		if played.arrivals[to] == 1 {
			f.cells[to] = symbol
		}
		back, _ := planned.destination(to%c.Cols, to/c.Cols)
		crosses := to != from && back == from
		f.open[to] = f.open[to] || crosses || played.arrivals[to] > 2
	}
	f.placeGun(gunTrip, played.gun)
	return f
}

// placeGun notes where the gun may be: the old one if it may have lived, and a new one if it may not.
func (f *forecast) placeGun(t trip, heading int) {
	unsure := t.to != gone && f.open[t.to]
	f.gunSafe = t.to != gone && !unsure && f.cells[t.to] == gun
	if f.gunSafe {
		f.gunCells, f.guns = []int{t.to}, []int{heading}
		return
	}
	cols := f.before.Cols
	bottom := len(f.cells) - cols
	f.gunCells, f.guns = []int{bottom + cols/2, bottom + (cols-1)/2}, []int{right}
	if unsure {
		f.gunCells, f.guns = append(f.gunCells, t.to, t.from), []int{left, right}
	}
}

// mayHold reports whether some reading leaves a symbol in an open cell: it has come there, or was held up there.
func (f *forecast) mayHold(cell int, symbol byte) bool {
	return symbol == alien && f.disbanded || symbol == f.before.Cells[cell] ||
		slices.ContainsFunc(f.trips, func(t trip) bool { return t.to == cell && f.before.Cells[t.from] == symbol })
}

// tested returns the rules that comparing with the forecast puts to the test.
func (f *forecast) tested() engine.Set {
	rules := engine.Set(1 << playGoesOn)
	if f.outcome.Open == 0 && !f.disbanded {
		rules |= f.outcome.Rules
	} else {
		rules.Add(nothingCreated)
	}
	if !f.gunSafe {
		rules.Add(oneGun)
	}
	return rules
}
