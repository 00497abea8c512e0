package manifest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/trenta/trenta/engine"
)

// Restrict narrows the boards on which an edition is graded. Symbols are in the edition's spelling.
type Restrict struct {
	Rows  []int             `toml:"rows,omitempty"`
	Cols  []int             `toml:"cols,omitempty"`
	Max   map[string]int    `toml:"max,omitempty"`
	Where map[string]string `toml:"where,omitempty"`
}

// restrict makes the boards outside [restrict] illegal, so that none is generated, or reached by shrinking.
func (m *Manifest) restrict(spec *engine.Spec) error {
	r := m.Restrict
	if r == nil {
		return nil
	}
	format, b := *spec.Format, &bounds{Manifest: m}
	anySide := engine.Range{Min: 1, Max: engine.MaxSide}
	format.Rows = cmp.Or(b.read("restrict/rows", "rows", r.Rows, cmp.Or(format.Rows, anySide)), format.Rows)
	format.Cols = cmp.Or(b.read("restrict/cols", "cols", r.Cols, cmp.Or(format.Cols, anySide)), format.Cols)
	for _, symbol := range slices.Concat(slices.Sorted(maps.Keys(r.Max)), slices.Sorted(maps.Keys(r.Where))) {
		i := slices.IndexFunc(format.Symbols, func(s engine.Symbol) bool { return string(format.Spell(s.Char)) == symbol })
		if i < 0 {
			return m.Fault("restrict/"+symbol, "%q in [restrict] is not one of this edition's symbols", symbol)
		}
		if limit, given := r.Max[symbol]; given && limit < format.Symbols[i].Legal.Min {
			return m.Fault("restrict/"+symbol, "a board holds at least %d of %q, so max cannot be %d", format.Symbols[i].Legal.Min, symbol, limit)
		}
		b.zone("restrict", r.Where[symbol])
	}
	inherited := format.Check
	format.Check = func(c *engine.Config) error {
		if err := r.checkSymbols(&format, c); err != nil || inherited == nil {
			return err
		}
		return inherited(c)
	}
	spec.Format = &format
	return b.err
}

// Excludes reports whether a text is a configuration outside the restrictions. It may be illegal for other reasons too.
func (r *Restrict) Excludes(format *engine.Format, text string) bool {
	if r == nil {
		return false
	}
	c, _, err := format.Scan(text)
	if err != nil {
		return false
	}
	size := [2]int{c.Rows, c.Cols}
	if len(format.Symbols) == 0 {
		size = [2]int{c.Cols - 1, c.Rows - 1} // such a game writes maxX|maxY
	}
	return r.Rows != nil && !format.Rows.Has(size[0]) || r.Cols != nil && !format.Cols.Has(size[1]) || r.checkSymbols(format, c) != nil
}

func (r *Restrict) checkSymbols(format *engine.Format, c *engine.Config) error {
	counts := map[string]int{}
	for i, char := range c.Cells {
		symbol, x, y := string(format.Spell(char)), i%c.Cols, i/c.Cols
		counts[symbol]++
		if limit, given := r.Max[symbol]; given && counts[symbol] > limit {
			return &engine.PlaceError{X: x, Y: y, Message: fmt.Sprintf("this edition's boards hold at most %d of %q", limit, symbol)}
		}
		if zone := r.Where[symbol]; !engine.Zone(zone).Has(c, x, y) {
			return &engine.PlaceError{X: x, Y: y, Message: fmt.Sprintf("in this edition the place of %q is %s", symbol, zone)}
		}
	}
	return nil
}
