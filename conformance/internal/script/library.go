// Package script makes the cases that call a submission statement by statement, and judges the values that come back.
// It also reads the ways that assignment.toml gives to set up and observe an object.
package script

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/engine"
)

// The families of ways that stand for the protocol's requests.
const (
	Load = "load"
	Move = "move"
	Show = "show"
)

// LoadOver is the family, if there is one, that puts a configuration into the game that is loaded already.
const LoadOver = "loadOver"

// A Family is the ways to do one thing, in order of preference.
type Family struct {
	Name   string
	Params []string
	Ways   []*expr.Node
	// Signature is its key in assignment.toml.
	Signature string
}

// A Library holds an assignment's ways, and knows which call is which method of the class rubric.
type Library struct {
	Families   map[string]*Family
	format     *engine.Format
	renamed    map[string]string
	renames    []manifest.Rename
	restrict   *manifest.Restrict
	methods    []string
	modules    []string
	native     map[string]int
	nativeUses map[string][]string
	uses       map[*expr.Node][]string // by way
	forms      forms
}

// A Selection says which way to take in each family; the first, if it is not named.
type Selection map[string]int

// A Header is what an assignment's headers declare. It is empty for a kind that has none.
type Header struct {
	// Arity has the number of parameters of each function, and [Global] for each variable.
	Arity map[string]int
	// Uses has, for each function, the methods of the class rubric that a call of it runs.
	Uses map[string][]string
}

// NewLibrary reads the ways of a manifest. The function says whether a way is inherited from an assignment with other symbols.
func NewLibrary(m *manifest.Manifest, format *engine.Format, header Header, inherited func(signature string) bool) (*Library, error) {
	renames, err := m.Renames()
	if err != nil {
		return nil, err
	}
	l := &Library{Families: map[string]*Family{}, format: format, renamed: m.Classes, renames: renames,
		restrict: m.Restrict, methods: m.Rubrics.Class, modules: m.Kind().Modules, native: header.Arity, nativeUses: header.Uses}
	signatures := slices.Sorted(maps.Keys(m.Kind().Ways))
	for _, signature := range signatures {
		f, err := l.family(signature, m.Kind().Ways[signature], inherited(signature))
		if err != nil {
			return nil, m.Fault("ways/"+signature, "the way %s: %v", signature, err)
		}
		if l.Families[f.Name] == nil || !inherited(signature) {
			l.Families[f.Name] = f
		}
	}
	for _, signature := range signatures {
		name, _, _ := strings.Cut(signature, "(")
		f := l.Families[strings.TrimSpace(name)]
		if f == nil {
			return nil, m.Fault("ways/"+signature, "the way %s: its key must look like %q", signature, "load(config)")
		}
		if err := cmp.Or(l.validateFamily(f, nil), l.validateParams(f)); err != nil {
			return nil, m.Fault("ways/"+signature, "the way %s: %v", signature, err)
		}
	}
	l.uses = map[*expr.Node][]string{}
	for _, f := range l.Families {
		for _, way := range f.Ways {
			l.uses[way] = l.Uses(way)
		}
	}
	// A method of the rubric may go by the name of its way, as it does in the board rubric.
	for _, method := range l.methods {
		if f := l.Families[method]; f != nil && len(l.modules) > 0 {
			for _, way := range f.Ways {
				l.uses[way] = append(l.Uses(way), method)
			}
		}
	}
	return l, nil
}

func (l *Library) family(signature string, value any, inherited bool) (*Family, error) {
	head, err := expr.Parse(signature)
	if err != nil || head.Op != expr.Function && head.Op != expr.Variable {
		return nil, fmt.Errorf("its key must look like %q", "load(config)")
	}
	f := &Family{Name: head.Name, Signature: signature}
	for _, param := range head.Args {
		f.Params = append(f.Params, param.Name)
	}
	if f.Name == Load && head.Op == expr.Variable {
		f.Params = []string{"config"}
	}
	codes, isList := value.([]any)
	if !isList {
		codes = []any{value}
	}
	for _, code := range codes {
		text, ok := code.(string)
		if !ok {
			return nil, fmt.Errorf("%v is not code in quotes", code)
		}
		way, err := expr.Parse(text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", text, err)
		}
		f.Ways = append(f.Ways, l.Adapt(l.markNative(way, true), inherited))
	}
	if _, taken := functions()[f.Name]; taken || len(f.Ways) == 0 {
		return nil, fmt.Errorf("it needs some code, and a name that no built-in function has")
	}
	return f, nil
}

func (l *Library) validateFamily(f *Family, path []string) error {
	if slices.Contains(path, f.Name) {
		return fmt.Errorf("%s calls itself", f.Name)
	}
	for _, way := range f.Ways {
		err := l.Vet(way)
		way.Walk(func(n *expr.Node) {
			if inner := l.Families[n.Name]; n.Op == expr.Function && inner != nil && err == nil {
				err = l.validateFamily(inner, append(path, f.Name))
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// known returns the functions that this kind of submission has.
func (l *Library) known() map[string]function {
	if len(l.modules) == 0 && l.native == nil {
		return builtIns()
	}
	known := maps.Clone(builtIns())
	if len(l.modules) > 0 {
		maps.Copy(known, moduleFunctions())
	}
	l.addNative(known)
	return known
}

// Vet refuses a call of an unknown function, or with the wrong number of arguments.
func (l *Library) Vet(n *expr.Node) (err error) {
	known := l.known()
	l.markNative(n, false).Rewrite(l.fromPython).Walk(func(n *expr.Node) {
		err = cmp.Or(err, l.validateNode(n))
		if n.Op != expr.Function || err != nil {
			return
		}
		f, builtIn := known[n.Name]
		if family := l.Families[n.Name]; family != nil {
			f = function{usage: strings.Join(family.Params, ", "), minArgs: len(family.Params), maxArgs: len(family.Params)}
		} else if !builtIn {
			names := slices.AppendSeq(slices.Collect(maps.Keys(known)), maps.Keys(l.Families))
			slices.Sort(names)
			err = fmt.Errorf("unknown function %s; the functions and ways are %s", n.Name, strings.Join(names, ", "))
			return
		}
		if len(n.Args) < f.minArgs || f.maxArgs >= 0 && len(n.Args) > f.maxArgs {
			err = fmt.Errorf("usage: %s(%s)", n.Name, f.usage)
		}
	})
	return err
}

// VetCall refuses a statement that calls a way where its author must mean the marked function of that name.
func (l *Library) VetCall(n *expr.Node) (err error) {
	n.Walk(func(n *expr.Node) {
		f := l.Families[n.Name]
		if arity, declared := l.native[n.Name]; n.Op != expr.Function || f == nil || !declared || arity != len(n.Args) {
			return
		}
		wraps := false
		f.Ways[0].Walk(func(inner *expr.Node) { wraps = wraps || inner.Op == expr.Native && inner.Name == n.Name })
		if slices.Contains(l.methods, n.Name) && !wraps {
			err = fmt.Errorf("%s is both a marked function and the way %q, which hides the function here; rename the way, "+
				"or reach the function through a way of another name, since inside ways %[1]s is the function", n.Name, f.Signature)
		}
	})
	return err
}

// Adapt gives classes this edition's names and, in inherited code, strings this edition's symbols.
func (l *Library) Adapt(n *expr.Node, inherited bool) *expr.Node {
	return l.markNative(n, false).Rewrite(l.fromPython).Rewrite(func(n *expr.Node) *expr.Node {
		if name := l.renamed[n.Name]; name != "" && (n.Op == expr.Class || n.Op == expr.New) {
			return &expr.Node{Op: n.Op, Name: name, Args: n.Args}
		}
		if class, brackets, isArray := strings.Cut(n.Name, "[]"); isArray && n.Op == expr.String && l.renamed[class] != "" {
			return expr.Text(l.renamed[class] + "[]" + brackets)
		}
		if n.Op == expr.String && inherited {
			return expr.Text(Respell(l.format, n.Name))
		}
		return n
	})
}

// Respell writes a single symbol, or the configurations in a text, in a format's spelling.
func Respell(format *engine.Format, text string) string {
	if len(text) == 1 {
		return string([]byte{format.Spell(text[0])})
	}
	out := make([]byte, 0, len(text))
	for line := range strings.Lines(text) {
		board := strings.LastIndexByte(line, '|') + 1
		for i := range len(line) {
			if c := line[i]; board > 0 && i >= board {
				out = append(out, respellCell(format, c))
			} else {
				out = append(out, c)
			}
		}
	}
	return string(out)
}

// respellCell keeps a character that is no symbol of the game from becoming one, if an edition has taken it for its own.
func respellCell(format *engine.Format, c byte) byte {
	if slices.ContainsFunc(format.Symbols, func(s engine.Symbol) bool { return s.Char == c }) {
		return format.Spell(c)
	}
	for _, free := range append([]byte{c}, "?!%&*+-/:<=>@^~"...) {
		if !slices.ContainsFunc(format.Symbols, func(s engine.Symbol) bool { return format.Spell(s.Char) == free }) {
			return free
		}
	}
	return c
}
