package adapted

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A template returns the code of one of the protocol's requests, for its fields.
type template func(fields []*expr.Node) (*expr.Node, error)

// define makes the adapter answer the protocol's requests by the selected ways. Where trenta
// has to work on a request's fields first, as to make a grid of a board, it is sent as code instead.
func (t *Target) define(ways script.Selection) error {
	library, prelude := t.assignment.Library, []byte(t.language.Opening)
	t.defined, t.templates = nil, map[string]template{}
	selected := script.Selection{}
	maps.Copy(selected, ways)
	for _, name := range slices.Sorted(maps.Keys(library.Families)) {
		f := library.Families[name]
		expand := func(fields []*expr.Node) (*expr.Node, error) {
			code, err := library.Expand(expr.Apply(name, fields...), selected, t.attributes)
			if err == nil && (name == script.Load || name == script.Move) {
				code = withoutValue(code)
			}
			return code, err
		}
		if library.NeedsConstant(f) || name == script.Show && t.assignment.Spec.Format.Lines != nil {
			t.templates[name] = expand
			continue
		}
		if len(f.Params) > 1 && !t.assignment.Manifest.Kind().ManyArguments {
			continue
		}
		params, names := parameters(len(f.Params))
		code, err := expand(params)
		if err != nil {
			return t.assignment.Manifest.Fault("ways", "%v", err)
		}
		if r := Eval(code); asks(r) {
			t.templates[name] = substitute(code, names)
		} else {
			prelude = wire.AppendLine(prelude, "define", append([]string{name, strings.Join(names, " ")}, r.Args...)...)
		}
	}
	t.Prelude, t.defined = string(prelude), selected
	return nil
}

// withoutValue keeps code that ends by assigning a board from sending that board back.
func withoutValue(code *expr.Node) *expr.Node {
	last := code
	for last.Op == expr.Sequence {
		last = last.Args[len(last.Args)-1]
	}
	if last.Op != expr.Let {
		return code
	}
	return &expr.Node{Op: expr.Sequence, Args: []*expr.Node{code, {Op: expr.Null}}}
}

// parameters returns variables that no expression can name. There is a name even if there is no variable.
func parameters(n int) (variables []*expr.Node, names []string) {
	names = []string{"<argument>"}
	for i := range n {
		if i > 0 {
			names = append(names, names[0]+strconv.Itoa(i))
		}
		variables = append(variables, &expr.Node{Op: expr.Variable, Name: names[i]})
	}
	return variables, names
}

func substitute(code *expr.Node, names []string) template {
	return func(fields []*expr.Node) (*expr.Node, error) {
		return code.Rewrite(func(n *expr.Node) *expr.Node {
			if i := slices.Index(names, n.Name); i >= 0 && n.Op == expr.Variable {
				return fields[i]
			}
			return n
		}), nil
	}
}

// translate returns the runs as the adapter gets them, and readies the driver for what the adapter may ask.
func (t *Target) translate(runs []fuzz.Run) ([]fuzz.Run, error) {
	sent := slices.Clone(runs)
	t.Answer = nil
	for i, run := range runs {
		for j, r := range run.Requests {
			if write := t.templates[r.Name]; write != nil {
				fields := slices.Repeat([]*expr.Node{expr.Text("")}, len(t.assignment.Library.Families[r.Name].Params))
				for k := range min(len(fields), len(r.Args)) {
					fields[k] = expr.Text(r.Args[k])
				}
				code, err := write(fields)
				if err != nil {
					return nil, t.assignment.Manifest.Fault("ways/"+r.Name, "%v", err)
				}
				sent[i].Requests = replace(sent[i].Requests, run.Requests, j, Eval(code))
			}
			if asks(sent[i].Requests[j]) {
				t.Answer = answerFunction
			}
		}
	}
	return sent, nil
}

// replace sets one of some requests, which it first copies if they are still the caller's.
func replace(requests, callers []engine.Request, i int, r engine.Request) []engine.Request {
	if &requests[0] == &callers[0] {
		requests = slices.Clone(requests)
	}
	requests[i] = r
	return requests
}

// translateBack gives the requests that were sent as code the plain replies of defined ones,
// and makes each fault of a missing member name it as the suites do.
func (t *Target) translateBack(run fuzz.Run, transcript fuzz.Transcript) {
	library := t.assignment.Library
	for j, reply := range transcript.Replies {
		f := reply.Fault
		if f != nil && f.Kind == fuzz.Missing && len(f.Classes) > 0 && len(library.Renames()) > 0 {
			f.Classes[0] = library.InheritedName(f.Classes[0])
		}
		if f != nil || j >= len(run.Requests) {
			continue
		}
		switch name := run.Requests[j].Name; {
		case name == script.Load || name == script.Move:
			transcript.Replies[j].Text = "" // whatever the way's last statement gave
		case t.templates[name] == nil:
		case name == script.Show:
			transcript.Replies[j].Text = script.AsBoard(t.assignment.Spec.Format, t.Value(reply)).Text
		default:
			transcript.Replies[j].Text = t.Value(reply).Text
		}
	}
}
