package script

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A function can be called in suites and ways.
type function struct {
	usage            string
	minArgs, maxArgs int // a maxArgs of -1 is no limit
	// known works out the result before the submission runs. It is nil for a function of the adapter.
	known func(in *instance, a *arguments) *expr.Node
}

func functions() map[string]function {
	return map[string]function{
		"file":      {"name, text", 2, 2, nil},
		"absent":    {"name", 1, 1, nil},
		"read":      {"name", 1, 1, nil},
		"attribute": {"Class, name", 2, 2, nil},
		"body":      {"Class, method, Subclass...", 2, -1, nil},
		"length":    {"array", 1, 1, nil},
		"number":    {"text", 1, 1, nil},
		"pick":      {"value, key, result, ..., otherwise", 3, -1, nil},
		"part":      {"config, index", 2, 2, nil},
		"cells":     {"config", 1, 1, nil},
		"grid":      {"rows, cols, body", 3, 3, nil},
		"unframe":   {"drawing", 1, 1, nil},
		"encode":    {"drawing, field...", 1, -1, nil},
		"header":    {"object, field", 2, 2, nil},
		"instance":  {"name", 1, 1, nil},
		"attempt":   {"body", 1, 1, nil},
		"spawn":     {"body...", 1, -1, nil},
		"proxy":     {"name", 1, 1, nil},
		"resume":    {"answer", 1, 1, nil},
		"release":   {"answer", 1, 1, nil},

		"after":    {"config, steps or input...", 2, -1, (*instance).after},
		"another":  {"", 0, 0, (*instance).another},
		"blank":    {"rows, cols, symbol...", 2, -1, (*instance).blank},
		BoardOf:    {"config", 1, 1, func(_ *instance, a *arguments) *expr.Node { return a.grid() }},
		"column":   {"config, symbol", 2, 2, func(_ *instance, a *arguments) *expr.Node { x, _ := a.find(); return expr.Number(x) }},
		"row":      {"config, symbol", 2, 2, func(_ *instance, a *arguments) *expr.Node { _, y := a.find(); return expr.Number(y) }},
		"drawing":  {"config, frame", 1, 2, (*instance).drawing},
		"field":    {"config, name", 2, 2, func(_ *instance, a *arguments) *expr.Node { return a.field() }},
		"legal":    {"config", 1, 1, (*instance).legal},
		"put":      {"config, x, y, symbol", 4, 4, (*instance).put},
		"random":   {"min, max", 2, 2, (*instance).random},
		"split":    {"config", 1, 1, (*instance).split},
		"symbolAt": {"config, x, y", 3, 3, (*instance).symbolAt},
		"text":     {"section", 1, 1, (*instance).text},
	}
}

// builtIns returns the functions that every language has.
var builtIns = sync.OnceValue(func() map[string]function {
	all := functions()
	for _, more := range []map[string]function{adapterFunctions(), constantFunctions(), generators(), historyFunctions()} {
		maps.Copy(all, more)
	}
	return all
})

// arguments reads constants, and keeps the first fault. After one, it returns harmless values.
type arguments struct {
	format *engine.Format
	nodes  []*expr.Node
	boards map[string]*engine.Config // that have been read; it may be nil
	err    error
}

func (a *arguments) fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

func (a *arguments) int(i int) int {
	n, err := a.nodes[i].Int()
	a.fail(err)
	return n
}

// config returns the first argument as a board, which must not be changed.
func (a *arguments) config() *engine.Config {
	text := a.nodes[0].Name
	if c := a.boards[text]; c != nil {
		return c
	}
	c, _, err := a.format.Scan(text)
	if err != nil {
		a.fail(fmt.Errorf("%s is no configuration: %w", a.nodes[0], err))
		return a.format.Blank(1, 1)
	}
	if a.boards != nil {
		a.boards[text] = c
	}
	return c
}

func (in *instance) arguments(nodes []*expr.Node) *arguments {
	return &arguments{format: in.format, nodes: nodes, boards: in.boards}
}

// cell returns a configuration and the index of a place on it. A place off the board skips the case.
func (a *arguments) cell() (*engine.Config, int) {
	c := a.config()
	x, y := a.format.Origin.Cell(a.int(1), a.int(2), c.Rows)
	if !c.Inside(x, y) || c.Cells == nil || c.At(x, y) == engine.NoCell {
		a.fail(Skipf("the place %s, %s is off the board", a.nodes[1], a.nodes[2]))
		return &engine.Config{Rows: 1, Cols: 1, Values: c.Values, Cells: []byte{' '}}, 0
	}
	return c, y*c.Cols + x
}

// symbol returns the game's own symbol for the character in an argument, or else that character.
func (a *arguments) symbol(i int) byte {
	for _, s := range a.format.Symbols {
		if a.format.Text(s.Char) == a.nodes[i].Name {
			return s.Char
		}
	}
	if len(a.nodes[i].Name) != 1 {
		a.fail(fmt.Errorf("%s is not one symbol", a.nodes[i]))
		return 0
	}
	return a.nodes[i].Name[0]
}

// find returns where a symbol first stands. If it does not, the case is skipped.
func (a *arguments) find() (x, y int) {
	c := a.config()
	at := bytes.IndexByte(c.Cells, a.symbol(1))
	if at < 0 {
		a.fail(Skipf("the board has no %s", a.nodes[1]))
	}
	return a.format.Origin.Place(at%c.Cols, at/c.Cols, c.Rows)
}

func (in *instance) print(c *engine.Config) *expr.Node { return expr.Text(in.format.Print(c)) }

func (in *instance) after(a *arguments) *expr.Node {
	c := fuzz.Case{Config: a.config()}
	for _, input := range a.nodes[1:] {
		if n, err := input.Int(); err == nil && len(a.nodes) == 2 {
			for range min(n, 10000) {
				c.Steps = append(c.Steps, engine.Request{Name: Move})
			}
		} else {
			c.Steps = append(c.Steps, engine.Request{Name: Move, Args: []string{input.Name}})
		}
	}
	return expr.Text(in.ask(a, c).Shown)
}

// ask returns the reference's last frame. An open point on the way skips the case.
func (in *instance) ask(a *arguments, c fuzz.Case) fuzz.Frame {
	if c.Config != nil {
		a.fail(in.unfit(in.format.Legal(c.Config)))
	}
	if a.err != nil {
		return fuzz.Frame{}
	}
	t, err := in.Answer(c)
	if err != nil {
		a.fail(err)
		return fuzz.Frame{}
	}
	if t.Scored < len(t.Frames) {
		a.fail(Skipf("it meets an open point"))
	}
	for _, f := range t.Frames {
		if f.Refusal != "" {
			a.fail(in.unfit(fmt.Errorf("the reference refuses %s: %s", f.Request, f.Refusal)))
		}
	}
	return t.Frames[len(t.Frames)-1]
}

// unfit returns the error for a board that is not taken. An inherited case was written for other boards, and is skipped.
func (in *instance) unfit(err error) error {
	if err != nil && in.source.Suite.Inherited {
		return Skipf("%v", err)
	}
	return err
}

func (in *instance) another(a *arguments) *expr.Node {
	if len(in.spares) == 0 {
		a.fail(errors.New("another needs generated boards, and so a reference"))
		return nil
	}
	return in.print(in.spares[in.rng.IntN(len(in.spares))])
}

// blank returns an empty board, or one whose cells take some symbols in turn.
func (in *instance) blank(a *arguments) *expr.Node {
	c := in.format.Blank(min(max(a.int(0), 1), engine.MaxSide), min(max(a.int(1), 1), engine.MaxSide))
	var symbols []byte
	for i := 2; i < len(a.nodes); i++ {
		symbols = append(symbols, a.symbol(i))
	}
	for at := 0; at < len(c.Cells) && symbols != nil; at += len(symbols) {
		copy(c.Cells[at:], symbols)
	}
	return in.print(c)
}

func (in *instance) drawing(a *arguments) *expr.Node {
	lines := in.format.Picture(a.config()).Rows
	if notation := in.format.Lines; notation != nil {
		lines = strings.Split(in.format.Print(a.config()), "\n")[len(notation.Header):]
	}
	if len(a.nodes) == 1 {
		return expr.Text(strings.Join(lines, "\n"))
	}
	frame := a.nodes[1].Name
	edge := strings.Repeat(frame, len(lines[0])+2)
	return expr.Text(edge + "\n" + frame + strings.Join(lines, frame+"\n"+frame) + frame + "\n" + edge)
}

func (a *arguments) field() *expr.Node {
	for _, label := range a.format.Picture(a.config()).Header {
		if label.Name == a.nodes[1].Name {
			return expr.Guess(label.Value)
		}
	}
	a.fail(fmt.Errorf("unknown field %s; a configuration is %s", a.nodes[1], a.format.Layout()))
	return nil
}

// legal is true of a configuration that may be loaded without touching an open point.
func (in *instance) legal(a *arguments) *expr.Node {
	c, err := in.format.Parse(a.nodes[0].Name)
	if err != nil {
		return expr.Truth(false)
	}
	t, err := in.Answer(fuzz.Case{Config: c})
	a.fail(err)
	return expr.Truth(err == nil && t.Scored == 1 && t.Frames[0].Refusal == "")
}

func (in *instance) put(a *arguments) *expr.Node {
	c, at := a.cell()
	c = c.Clone()
	c.Cells[at] = a.symbol(3)
	return in.print(c)
}

func (in *instance) symbolAt(a *arguments) *expr.Node {
	c, at := a.cell()
	return expr.Text(in.format.Text(c.Cells[at]))
}

// split writes a configuration with its runs cut in random places.
func (in *instance) split(a *arguments) *expr.Node {
	c := a.config()
	whole := in.format.Print(c)
	if c.Cells == nil || in.format.Lines != nil {
		return expr.Text(whole)
	}
	out := []byte(whole[:strings.LastIndexByte(whole, '|')+1])
	for y := range c.Rows {
		for x, n := 0, 0; x < c.Cols; x += n {
			longest := 1 + in.rng.IntN(9)
			for n = 1; n < longest && x+n < c.Cols && c.At(x+n, y) == c.At(x, y); {
				n++
			}
			out = append(strconv.AppendInt(out, int64(n), 10), in.format.Spell(c.At(x, y)))
		}
		out = append(out, '$')
	}
	return expr.Text(string(out))
}

func (in *instance) text(a *arguments) *expr.Node {
	text, ok := in.source.Suite.Files[a.nodes[0].Name]
	if !ok {
		a.fail(fmt.Errorf("the suite has no section -- %s --", a.nodes[0].Name))
	}
	return in.Library.Adapt(expr.Text(text), in.source.Suite.Inherited)
}
