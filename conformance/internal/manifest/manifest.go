// Package manifest reads assignment.toml, lays a folder's file over that of the
// assignment it extends, and works out the game that it describes.
package manifest

import (
	"cmp"
	"maps"
	"slices"
)

// Version is the newest format of assignment folders that this release reads.
const Version = 1

// A Manifest is the content of assignment.toml.
type Manifest struct {
	Format  int    `toml:"format,omitempty"`
	Extends string `toml:"extends,omitempty"`
	Name    string `toml:"name,omitempty"`
	Title   string `toml:"title,omitempty"`
	// Game names the built-in engine.
	Game string `toml:"game,omitempty"`
	// Recorded says that the suites hold every expected value, and there is no reference.
	Recorded bool `toml:"recorded,omitempty"`

	Pass      *int           `toml:"pass,omitempty"`
	Scoring   string         `toml:"scoring,omitempty"`
	Uncounted []string       `toml:"uncounted,omitempty"`
	Weights   map[string]int `toml:"weights,omitempty"`
	Require   map[string]int `toml:"require,omitempty"`
	// No check depends on Manual or HandIn, so they stay out of the JSON that is summed for the checksum.
	Manual Manual       `toml:"manual,omitempty" json:"-"`
	HandIn []HandInRule `toml:"hand_in,omitempty" json:"-"`

	// Suspects, if false, keeps suspect lines out of results. It changes no mark, so it is no part of a checksum.
	Suspects *bool `toml:"suspects,omitempty" json:"-"`

	Imports string `toml:"imports,omitempty"`
	// Drop lists inherited suites that do not apply, and single checks as SUITE/CHECK.
	Drop    []string          `toml:"drop,omitempty"`
	Rubrics Rubrics           `toml:"rubrics,omitempty"`
	Pins    map[string]any    `toml:"pins,omitempty"`
	Classes map[string]string `toml:"classes,omitempty"`
	Symbols map[string]string `toml:"symbols,omitempty"`
	Limits  Limits            `toml:"limits,omitempty"`

	// One of these is the kind of submission. See [Manifest.Kind].
	Java   Java   `toml:"java,omitempty"`
	Python Python `toml:"python,omitempty" json:",omitzero"`
	C      C      `toml:"c,omitempty" json:",omitzero"`
	Plain  Plain  `toml:"program,omitempty" json:",omitzero"`

	MethodNames    map[string]string `toml:"methods,omitempty" json:",omitempty"`
	AttributeNames map[string]string `toml:"attributes,omitempty" json:",omitempty"`
	Restrict       *Restrict         `toml:"restrict,omitempty" json:",omitempty"`

	Reference  *Program    `toml:"reference,omitempty"`
	Board      *Board      `toml:"board,omitempty"`
	Rules      []Rule      `toml:"rules,omitempty"`
	OpenPoints []OpenPoint `toml:"open_points,omitempty"`
	Laws       []Law       `toml:"laws,omitempty" json:",omitempty"`

	sources []source
	kind    string // the name of its table
}

// Rubrics list the methods, in the order of reports.
type Rubrics struct {
	Class []string `toml:"class,omitempty"` // for classes and functions
	Board []string `toml:"board,omitempty"` // for programs that speak the protocol
}

// Limits bound a submission. Zero means the default.
type Limits struct {
	CallSeconds  float64 `toml:"call_seconds,omitempty"`
	StartSeconds float64 `toml:"start_seconds,omitempty"`
	BuildSeconds float64 `toml:"build_seconds,omitempty"`
	TotalSeconds float64 `toml:"total_seconds,omitempty"`
	OutputKB     int     `toml:"output_kb,omitempty"`
	MemoryMB     int     `toml:"memory_mb,omitempty"`
	Processes    int     `toml:"processes,omitempty"`
	FileMB       int     `toml:"file_mb,omitempty"`
}

// A Program is a folder, and how to run it unless it is of the assignment's kind.
type Program struct {
	Folder string `toml:"folder,omitempty"`
	Build  string `toml:"build,omitempty"`
	Stdio  string `toml:"stdio,omitempty"`
	Exec   string `toml:"exec,omitempty"`
}

// A Board describes the configuration of a game that has no engine.
type Board struct {
	Rows    []int    `toml:"rows,omitempty"`
	Cols    []int    `toml:"cols,omitempty"`
	Inputs  []string `toml:"inputs,omitempty"`
	Fields  []Field  `toml:"fields,omitempty"`
	Symbols []Symbol `toml:"symbols,omitempty"`

	// Notation is "runs", which is the default, "lines" or "words". The keys after it are for the last two.
	Notation  string `toml:"notation,omitempty" json:",omitempty"`
	Separator string `toml:"separator,omitempty" json:",omitempty"`
	Header    string `toml:"header,omitempty" json:",omitempty"`
	Ragged    bool   `toml:"ragged,omitempty" json:",omitempty"`
	// Cells lists symbols that need nothing but their text. They come before Symbols.
	Cells []any `toml:"cells,omitempty" json:",omitempty"`

	// Origin is the number of the first row and column, and Corner where they meet.
	Origin int    `toml:"origin,omitempty" json:",omitempty"`
	Corner string `toml:"corner,omitempty" json:",omitempty"`

	// Starts are the boards from which the reference plays to make all others.
	Starts []string `toml:"starts,omitempty" json:",omitempty"`
	// Reference lists what else the reference is asked: "start", for such boards, and "judge", about a result other than its own.
	Reference []string `toml:"reference,omitempty" json:",omitempty"`
}

// A Field is a part of the header: a number, a word, or with Points a list of points.
type Field struct {
	Name    string   `toml:"name"`
	Range   []int    `toml:"range,omitempty"`
	Typical []int    `toml:"typical,omitempty"`
	Words   []string `toml:"words,omitempty"`
	// Points is the character that draws them.
	Points string `toml:"points,omitempty"`
	Colour string `toml:"colour,omitempty"`
}

// A Symbol is a kind of cell.
type Symbol struct {
	Symbol  string `toml:"symbol"`
	Name    string `toml:"name"`
	Colour  string `toml:"colour,omitempty"`
	Where   string `toml:"where,omitempty"`
	Min     int    `toml:"min,omitempty"`
	Max     int    `toml:"max,omitempty"`
	Typical []int  `toml:"typical,omitempty"`
	// Value stands for it in a grid that a method gets.
	Value any `toml:"value,omitempty" json:",omitempty"`
	// Null is another way to write the value [NullValue].
	Null bool `toml:"null,omitempty" json:"-"`
}

// NullValue is the value of a symbol that stands for null or None.
const NullValue = "null"

// readNulls gives each such symbol that value.
func (m *Manifest) readNulls() error {
	for i := 0; m.Board != nil && i < len(m.Board.Symbols); i++ {
		switch s := &m.Board.Symbols[i]; {
		case s.Null && s.Value != nil:
			return m.Fault("symbols/null", "the symbol %q has both null and a value; keep one", s.Symbol)
		case s.Null && !m.Board.inLines():
			return m.Fault("symbols/null", `null needs notation = "lines" or "words"`)
		case s.Null || s.Value == "None":
			s.Value, s.Null = NullValue, false
		}
	}
	return nil
}

// A Rule is one that a reference may name in its reply to touched.
type Rule struct {
	Name string `toml:"name"`
	Text string `toml:"text"`
}

// An OpenPoint is one that a reference may name in its reply to touched.
type OpenPoint struct {
	Name      string `toml:"name"`
	Situation string `toml:"situation"`
	Reference string `toml:"reference,omitempty"`
	MayThrow  bool   `toml:"may_throw,omitempty"`
}

// Over returns the manifest that results from laying m over the one that it
// extends. Tables merge key by key, rules and open points add up, and any other
// value replaces the inherited one.
func (m Manifest) Over(base *Manifest) *Manifest {
	m.Title, m.Game = cmp.Or(m.Title, base.Title), cmp.Or(m.Game, base.Game)
	m.Recorded = m.Recorded || base.Recorded && m.Reference == nil
	m.Pass, m.Scoring, m.Imports = cmp.Or(m.Pass, base.Pass), cmp.Or(m.Scoring, base.Scoring), cmp.Or(m.Imports, base.Imports)
	m.Suspects = cmp.Or(m.Suspects, base.Suspects)
	m.Rubrics = Rubrics{listOr(m.Rubrics.Class, base.Rubrics.Class), listOr(m.Rubrics.Board, base.Rubrics.Board)}
	// A rubric that is replaced leaves behind the weights of the methods that it lost.
	m.Uncounted = listOr(m.Uncounted, slices.DeleteFunc(slices.Clone(base.Uncounted), func(name string) bool { return !slices.Contains(m.Methods(), name) }))
	m.Weights, m.Require = merged(m.known(base.Weights), m.Weights), merged(m.known(base.Require), m.Require)
	m.Pins, m.Classes, m.Symbols = merged(base.Pins, m.Pins), merged(base.Classes, m.Classes), merged(base.Symbols, m.Symbols)
	m.MethodNames, m.AttributeNames = merged(base.MethodNames, m.MethodNames), merged(base.AttributeNames, m.AttributeNames)
	m.Restrict = cmp.Or(m.Restrict, base.Restrict)
	l, b := m.Limits, base.Limits
	m.Limits = Limits{
		cmp.Or(l.CallSeconds, b.CallSeconds), cmp.Or(l.StartSeconds, b.StartSeconds), cmp.Or(l.BuildSeconds, b.BuildSeconds),
		cmp.Or(l.TotalSeconds, b.TotalSeconds), cmp.Or(l.OutputKB, b.OutputKB), cmp.Or(l.MemoryMB, b.MemoryMB),
		cmp.Or(l.Processes, b.Processes), cmp.Or(l.FileMB, b.FileMB),
	}
	m.kindOver(base)
	m.Reference, m.Board = cmp.Or(m.Reference, base.Reference), cmp.Or(m.Board, base.Board)
	m.Rules, m.OpenPoints = slices.Concat(base.Rules, m.Rules), slices.Concat(base.OpenPoints, m.OpenPoints)
	m.markingOver(base)
	m.Laws = slices.Concat(base.Laws, m.Laws)
	m.sources = slices.Concat(m.sources, base.sources)
	return &m
}

// Methods returns the methods of both rubrics.
func (m *Manifest) Methods() []string {
	methods := slices.Clone(m.Rubrics.Class)
	for _, name := range m.Rubrics.Board {
		if !slices.Contains(methods, name) {
			methods = append(methods, name)
		}
	}
	return methods
}

func (m *Manifest) known(byMethod map[string]int) map[string]int {
	kept, methods := maps.Clone(byMethod), m.Methods()
	maps.DeleteFunc(kept, func(name string, _ int) bool { return !slices.Contains(methods, name) })
	return kept
}

func listOr(list, otherwise []string) []string {
	if list != nil {
		return list
	}
	return otherwise
}

func merged[V any](base, over map[string]V) map[string]V {
	m := map[string]V{}
	maps.Copy(m, base)
	maps.Copy(m, over)
	return m
}
