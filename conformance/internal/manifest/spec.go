package manifest

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
)

// Spec describes the manifest's game. The base is the built-in engine's spec, or nil.
func (m *Manifest) Spec(base *engine.Spec) (*engine.Spec, error) {
	spec := engine.Spec{Name: m.Name, Format: &engine.Format{}}
	if base != nil {
		spec = *base
	}
	spec.Title = cmp.Or(m.Title, spec.Title, m.Name)
	if m.Board != nil {
		if base != nil {
			return nil, m.Fault("board", "[board] cannot describe a built-in game again; use [restrict] to narrow its boards, and [symbols] to write its symbols otherwise")
		}
		format, err := m.format()
		if err != nil {
			return nil, err
		}
		spec.Format, spec.Inputs = format, m.Board.Inputs
	}
	if err := m.addRules(&spec); err != nil {
		return nil, err
	}
	if err := m.respell(&spec); err != nil {
		return nil, err
	}
	if err := m.restrict(&spec); err != nil {
		return nil, err
	}
	return &spec, m.addLaws(&spec)
}

func (m *Manifest) addRules(spec *engine.Spec) error {
	spec.Rules, spec.OpenPoints = slices.Clone(spec.Rules), slices.Clone(spec.OpenPoints)
	for _, r := range m.Rules {
		if r.Name == "" || r.Text == "" || strings.ContainsAny(r.Name, " \t,;") {
			return m.Fault("rules/"+r.Name, "a rule needs a name without spaces, and a text")
		}
		if i := slices.IndexFunc(spec.Rules, func(old engine.Rule) bool { return old.Name == r.Name }); i >= 0 {
			spec.Rules[i].Text = r.Text
		} else {
			spec.Rules = append(spec.Rules, engine.Rule{Name: r.Name, Text: r.Text})
		}
	}
	for _, p := range m.OpenPoints {
		if p.Name == "" || p.Situation == "" || strings.ContainsAny(p.Name, " \t,;") {
			return m.Fault("open_points/"+p.Name, "an open point needs a name without spaces, and a situation")
		}
		if slices.ContainsFunc(spec.Rules, func(r engine.Rule) bool { return r.Name == p.Name }) ||
			slices.ContainsFunc(spec.OpenPoints, func(old engine.OpenPoint) bool { return old.Name == p.Name }) {
			return m.Fault("open_points/"+p.Name, "there is already a rule or an open point called %s", p.Name)
		}
		spec.OpenPoints = append(spec.OpenPoints, engine.OpenPoint(p))
	}
	if len(spec.Rules) > 64 || len(spec.OpenPoints) > 64 {
		return m.Fault("rules", "a game has at most 64 rules and 64 open points")
	}
	return nil
}

func (m *Manifest) respell(spec *engine.Spec) error {
	if len(m.Symbols) == 0 {
		return nil
	}
	if spec.Format.Lines != nil {
		return m.Fault("symbols/=", "[symbols] is for boards in runs; to write a board in lines otherwise, give [board] again")
	}
	spelling := map[byte]byte{}
	for _, from := range slices.Sorted(maps.Keys(m.Symbols)) {
		to := m.Symbols[from]
		if len(from) != 1 || len(to) != 1 {
			return m.Fault("symbols/"+from, "in [symbols], each side is one ASCII character, unlike %q = %q", from, to)
		}
		spelling[from[0]] = to[0]
	}
	format, err := spec.Format.Respell(spelling)
	if err != nil {
		return m.Fault("symbols/=", "%v", err)
	}
	spec.Format = format
	return nil
}

// A bounds reader collects the first fault among several ranges.
type bounds struct {
	*Manifest
	err error
}

func (b *bounds) read(word, what string, pair []int, within engine.Range) engine.Range {
	if pair == nil {
		return engine.Range{}
	}
	if len(pair) != 2 || pair[0] > pair[1] || !within.Has(pair[0]) || !within.Has(pair[1]) {
		b.err = cmp.Or(b.err, b.Fault(word, "%s must be [min, max], from %d to %d", what, within.Min, within.Max))
		return engine.Range{}
	}
	return engine.Range{Min: pair[0], Max: pair[1]}
}

func (b *bounds) oneOf(word, what, value string, valid ...string) string {
	if value != "" && !slices.Contains(valid, value) {
		b.err = cmp.Or(b.err, b.Fault(word+"/"+value, "unknown %s %q; it is one of %s", what, value, strings.Join(valid, ", ")))
	}
	return value
}

func (b *bounds) colour(word, value string) string {
	return b.oneOf(word, "colour", value, "red", "green", "yellow", "blue", "magenta", "cyan", "white")
}

func (b *bounds) zone(word, value string) engine.Zone {
	zone := b.oneOf(word, "place", value, "anywhere", "top", "bottom", "not-top", "not-bottom", "border", "interior")
	return engine.Zone(strings.TrimPrefix(zone, "anywhere"))
}

func (m *Manifest) format() (*engine.Format, error) {
	b := &bounds{Manifest: m}
	side := engine.Range{Min: 1, Max: engine.MaxSide}
	f := &engine.Format{Rows: b.read("board/rows", "rows", m.Board.Rows, side), Cols: b.read("board/cols", "cols", m.Board.Cols, side)}
	if len(m.Board.symbols()) == 0 {
		return nil, m.Fault("board", "[board] needs symbols, the empty cell first")
	}
	for _, field := range m.Board.Fields {
		if field.Name == "" || strings.ContainsAny(field.Name, "|/") || slices.Contains(strings.Split(f.Layout()+"|rows|cols", "|"), field.Name) {
			return nil, m.Fault("fields/"+field.Name, "each field needs a name of its own; rows and cols come first by themselves")
		}
		f.Fields = append(f.Fields, b.field(field))
	}
	for _, s := range m.Board.symbols() {
		word := fmt.Sprintf("%q", s.Symbol)
		if s.Symbol == "" || !m.Board.inLines() && (len(s.Symbol) != 1 || s.Name == "") {
			return nil, m.Fault("symbols/"+s.Symbol, "a symbol is one ASCII character, and has a name")
		}
		if s.Min < 0 || s.Max < 0 || s.Max > 0 && s.Min > s.Max {
			return nil, m.Fault("symbols/"+word, "the symbol %s has min %d and max %d", word, s.Min, s.Max)
		}
		zone := b.zone("symbols", s.Where)
		f.Symbols = append(f.Symbols, engine.Symbol{
			Char: s.Symbol[0], Name: s.Name, Colour: b.colour("symbols", s.Colour), Zone: zone,
			Legal:   engine.Range{Min: s.Min, Max: s.Max},
			Typical: b.read("symbols/"+word, "typical", s.Typical, engine.Range{Min: s.Min, Max: cmp.Or(s.Max, 10000)}),
			Absent:  slices.Equal(s.Typical, []int{0, 0}),
		})
	}
	b.origin(f)
	b.notation(f)
	b.reference()
	return f, b.err
}

func (b *bounds) field(field Field) engine.Field {
	word := "fields/" + field.Name
	f := engine.Field{Name: field.Name, Words: field.Words, Legal: engine.Range{Max: math.MaxInt32}}
	if field.Range != nil {
		f.Legal = b.read(word, "range", field.Range, engine.Range{Min: math.MinInt32, Max: math.MaxInt32})
	}
	f.Typical = b.read(word, "typical", field.Typical, f.Legal)
	f.Absent = slices.Equal(field.Typical, []int{0, 0})
	if slices.ContainsFunc(field.Words, func(w string) bool { return w == "" || strings.ContainsAny(w, "|,; \t") }) {
		b.err = cmp.Or(b.err, b.Fault(word, "the words of %s cannot be empty, or hold a space or one of | , ;", field.Name))
	}
	switch {
	case field.Points != "" && (len(field.Points) != 1 || f.Legal.Min < 0):
		b.err = cmp.Or(b.err, b.Fault(word, "points is the one ASCII character that draws them, and range bounds their number"))
	case field.Points != "":
		f.Kind = engine.Points
		f.Marks = []engine.Symbol{{Char: field.Points[0], Name: field.Name, Colour: b.colour("fields", field.Colour)}}
	case len(field.Words) > 0:
		f.Kind = engine.Word
	}
	return f
}

// Pinned returns the choices and the open points that the manifest pins.
func (m *Manifest) Pinned(spec *engine.Spec) (engine.Reading, engine.Set, error) {
	reading, open := engine.Reading{}, engine.Set(0)
	var names []string
	for _, c := range spec.Choices {
		names = append(names, c.Name)
	}
	choices := len(names)
	for _, p := range spec.OpenPoints {
		names = append(names, p.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(m.Pins)) {
		value, word := fmt.Sprint(m.Pins[name]), "pins/"+name
		switch i := slices.Index(names, name); {
		case i < 0:
			return nil, 0, m.Fault(word, "unknown pin %q; the choices and open points are %s", name, cmp.Or(strings.Join(names, ", "), "none"))
		case i < choices:
			if slices.Contains(spec.Choices[i].Values, "+"+value) {
				value = "+" + value // TOML reads +1 as a number
			}
			if err := spec.CheckChoice(name, value); err != nil {
				return nil, 0, m.Fault(word, "%v", err)
			}
			reading[name] = value
		case value == "true" || value == "reference":
			open.Add(i - choices)
		case value != "false":
			return nil, 0, m.Fault(word, "an open point is pinned to what the reference does (%s): write %s = true or %s = \"reference\"", spec.OpenPoints[i-choices].Reference, name, name)
		}
	}
	return reading, open, nil
}
