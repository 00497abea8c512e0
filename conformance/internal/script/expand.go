package script

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
)

// Unseen stands in a configuration for a header field that could not be observed.
const Unseen = "?"

// Expand replaces each call of a way by the selected code, in this edition's words. Attributes names the
// attribute that holds each header field, for the function header.
func (l *Library) Expand(n *expr.Node, s Selection, attributes map[string]string) (*expr.Node, error) {
	var call func(n *expr.Node) (*expr.Node, error)
	call = func(n *expr.Node) (*expr.Node, error) {
		switch f := l.Families[n.Name]; {
		case n.Op != expr.Function:
		case f != nil:
			return l.apply(f, s[f.Name], n.Args, call)
		case n.Name == "encode" && l.format.Lines != nil && len(n.Args) == 1:
			return n.Args[0], nil
		case n.Name == "encode" && l.format.Lines != nil:
			return &expr.Node{Op: expr.List, Args: n.Args}, nil // which AsBoard reads
		case l.givesGrid(n.Name):
			a := &arguments{format: l.format, nodes: n.Args}
			grid := a.grid()
			return grid, a.err
		case n.Name == "field":
			a := &arguments{format: l.format, nodes: n.Args}
			value := a.field()
			return value, a.err
		case n.Name == "header" && attributes[n.Args[1].Name] != "":
			return &expr.Node{Op: expr.Get, Name: attributes[n.Args[1].Name], Args: n.Args[:1]}, nil
		case n.Name == "header":
			return expr.Text(Unseen), nil
		}
		return nil, nil
	}
	expanded, err := expr.Scope{Call: call}.Fold(n)
	if err != nil {
		return nil, err
	}
	return l.Translate(expanded), nil
}

// apply returns a way's code for some arguments. A way to load also knows the configuration's size and fields by name.
func (l *Library) apply(f *Family, way int, args []*expr.Node, call func(*expr.Node) (*expr.Node, error)) (*expr.Node, error) {
	scope := expr.Scope{Values: map[string]*expr.Node{}, Call: call}
	if f.Name == Load && len(args) > 0 && l.format.Lines != nil {
		a := &arguments{format: l.format, nodes: args} // a text that is no board has the values of a blank one
		for _, label := range l.format.Picture(a.config()).Header {
			scope.Values[label.Name] = expr.Guess(label.Value)
		}
	} else if f.Name == Load && len(args) > 0 {
		for i, name := range strings.Split(strings.TrimSuffix(l.format.Layout(), "|BOARD"), "|") {
			scope.Values[name] = part(args[0], i)
		}
	}
	for i, param := range f.Params {
		scope.Values[param] = args[i]
	}
	return scope.Fold(f.Ways[way])
}

func part(config *expr.Node, i int) *expr.Node {
	if parts := strings.Split(config.Name, "|"); config.Op == expr.String && i < len(parts) {
		return expr.Guess(parts[i])
	}
	return expr.Apply("part", config, expr.Number(i))
}

// FamiliesOf adds the families that a node calls, directly or not, to a list.
func (l *Library) FamiliesOf(n *expr.Node, names []string) []string {
	n.Walk(func(n *expr.Node) {
		if f := l.Families[n.Name]; n.Op == expr.Function && f != nil && !slices.Contains(names, f.Name) {
			names = append(names, f.Name)
			for _, way := range f.Ways {
				names = l.FamiliesOf(way, names)
			}
		}
	})
	return names
}

// Uses returns the methods of the class rubric that a way calls, in order,
// itself or through ways that have no alternative.
// The caller must not change the result.
func (l *Library) Uses(way *expr.Node) (methods []string) {
	if known, ok := l.uses[way]; ok {
		return slices.Clip(known)
	}
	way.Walk(func(n *expr.Node) {
		if f := l.Families[n.Name]; n.Op == expr.Function && f != nil && len(f.Ways) == 1 {
			methods = append(methods, l.Uses(f.Ways[0])...)
		}
		if n.Op == expr.Native {
			methods = append(methods, l.nativeUses[n.Name]...)
		}
		if n.Op == expr.New {
			methods = append(methods, l.rubricName(n.Name, "", len(n.Args)))
		}
		if n.Op == expr.Call && n.Args[0].Op == expr.Variable && n.Args[0].Name == "game" {
			methods = append(methods, l.rubricName(l.GameClass(), n.Name, 0))
		} else if n.Op == expr.Call && l.isModule(n.Args[0]) {
			methods = append(methods, l.rubricName(n.Args[0].String(), n.Name, 0))
		} else if n.Op == expr.Call {
			methods = append(methods, l.rubricName("", n.Name, 0))
		}
	})
	return slices.DeleteFunc(methods, func(name string) bool { return name == "" })
}

// UsedBy returns what [Library.Uses] does for one way of a family, or nil if there is no such family.
func (l *Library) UsedBy(family string, way int) []string {
	if f := l.Families[family]; f != nil {
		return l.Uses(f.Ways[way])
	}
	return nil
}

// GameClass returns the class of the variable game, which the ways to load make.
func (l *Library) GameClass() (class string) {
	if f := l.Families[Load]; f != nil {
		f.Ways[0].Walk(func(n *expr.Node) {
			if n.Op == expr.Let && n.Name == "game" && n.Args[0].Op == expr.New {
				class = n.Args[0].Name
			} else if n.Op == expr.Let && n.Name == "game" && n.Args[0].Op == expr.Call && n.Args[0].Args[0].Op != expr.Variable {
				class = n.Args[0].Args[0].Name
			}
		})
	}
	return class
}

// rubricName is [Library.Method] for a method by its inherited name.
func (l *Library) rubricName(class, name string, arity int) (inherited string) {
	for _, method := range l.methods {
		if method == class+"."+name && slices.Contains(l.modules, class) {
			return method
		}
		head, params, hasParams := strings.Cut(l.withoutModule(method), "(")
		owner, member, _ := strings.Cut(head, ".")
		if renamed := l.renamed[owner]; renamed != "" {
			owner = renamed
		}
		switch {
		case member == "__init__" && name == "" && owner == class:
			return method
		case member != name, slices.Contains(l.modules, class) && owner != class, slices.Contains(l.modules, owner) && owner != class:
		case name == "":
			if hasParams && owner == class && (arity < 0 || arity == len(strings.FieldsFunc(params, func(c rune) bool { return c == ',' || c == ')' }))) {
				return method
			}
		case owner == class:
			return method
		case inherited == "" && owner != l.GameClass() && (class == "" || class != l.GameClass()):
			inherited = method
		}
	}
	return inherited
}

// Classes adds the classes that a node names to a set.
func Classes(n *expr.Node, into map[string]bool) {
	n.Walk(func(n *expr.Node) {
		if n.Op == expr.Class || n.Op == expr.New {
			into[n.Name] = true
		}
	})
}

// Brief returns a node without the long tables of pick, for a report.
func Brief(n *expr.Node) *expr.Node {
	return n.Rewrite(func(n *expr.Node) *expr.Node {
		if n.Op == expr.Function && n.Name == "pick" {
			return n.Args[0]
		}
		return n
	})
}

// ReadsHeader reports whether a node, by the selected ways, calls header, whose meaning depends on the submission.
func (l *Library) ReadsHeader(n *expr.Node, s Selection) (reads bool) {
	n.Walk(func(n *expr.Node) {
		if f := l.Families[n.Name]; n.Op == expr.Function {
			reads = reads || n.Name == "header" || f != nil && l.ReadsHeader(f.Ways[s[f.Name]], s)
		}
	})
	return reads
}
