package manifest

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/expr"
)

// A Rename is one line of [methods] or [attributes].
type Rename struct {
	// Table, Key and Value are as they are written.
	Table, Key, Value string
	// Class is empty if the line is about the member of every class. For a constructor, From and To are that class too.
	Class, From, To string
	Kind            MemberKind
	// Order has, for each new argument, its index among the old ones. It is nil if the line does not list them.
	Order []int
}

// A MemberKind tells what a line renames.
type MemberKind string

// The kinds of member.
const (
	Method      MemberKind = "method"
	Constructor MemberKind = "constructor"
	Attribute   MemberKind = "attribute"
)

// Renames returns the lines of [methods] and [attributes].
func (m *Manifest) Renames() (renames []Rename, err error) {
	for _, table := range []struct {
		name  string
		kind  MemberKind
		lines map[string]string
	}{{"methods", Method, m.MethodNames}, {"attributes", Attribute, m.AttributeNames}} {
		for _, key := range slices.Sorted(maps.Keys(table.lines)) {
			r := Rename{Table: table.name, Key: key, Value: table.lines[key], Kind: table.kind}
			if err := r.parse(m.Classes); err != nil {
				return nil, m.RenameFault(r, "%v", err)
			}
			renames = append(renames, r)
		}
	}
	return renames, nil
}

// RenameFault returns an error that starts with the file and line of a rename.
func (m *Manifest) RenameFault(r Rename, format string, args ...any) error {
	return m.Fault(r.Table+"/"+r.Key, "%q in [%s]: %s", r.Key, r.Table, fmt.Sprintf(format, args...))
}

// Has reports whether the manifest has a line for the same member.
func (m *Manifest) Has(r Rename) bool {
	return r.Kind == Attribute && m.AttributeNames[r.Key] != "" || r.Kind != Attribute && m.MethodNames[r.Key] != ""
}

func (r *Rename) parse(classes map[string]string) error {
	old, okOld := parseMember(r.Key)
	renamed, okNew := parseMember(r.Value)
	listed := old.params != nil || renamed.params != nil
	switch {
	case r.Kind == Attribute && (!okOld || !okNew || listed || renamed.class != ""):
		return errors.New(`write a line such as "Maze.score" = "points"`)
	case !okOld || !okNew || renamed.class != "":
		return errors.New(`write a line such as "Maze.getMaze" = "encode", or "Maze.getMazeElement(x, y)" = "at(y, x)"`)
	}
	r.Class, r.From, r.To = old.class, old.name, renamed.name
	if r.Kind == Method && old.class == "" && className.MatchString(old.name) {
		if !listed || renamed.name != old.name && renamed.name != classes[old.name] {
			return errors.New("a constructor's line only reorders its arguments; rename a class under [classes]")
		}
		r.Kind, r.Class, r.To = Constructor, old.name, old.name
	}
	for _, param := range renamed.params {
		r.Order = append(r.Order, slices.Index(old.params, param))
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(r.Order)))
	if slices.Contains(r.Order, -1) || len(distinct) != len(old.params) || len(r.Order) != len(old.params) {
		return errors.New("both sides must list the same arguments, each once and under a name of its own, such as (x, y) and (y, x)")
	}
	return nil
}

// A member is one side of a rename: name, Class.name, or either with parameters.
type member struct {
	class, name string
	params      []string
}

func parseMember(text string) (member, bool) {
	n, err := expr.Parse(text)
	if err != nil {
		return member{}, false
	}
	m, params := member{name: n.Name}, n.Args
	switch n.Op {
	case expr.Variable, expr.Class, expr.Function:
	case expr.Get, expr.Call:
		if n.Args[0].Op != expr.Class {
			return m, false
		}
		m.class, params = n.Args[0].Name, n.Args[1:]
	default:
		return m, false
	}
	for _, param := range params {
		if param.Op != expr.Variable {
			return m, false
		}
		m.params = append(m.params, param.Name)
	}
	return m, true
}

// Reorder returns arguments in their new order, or as they are if the line lists another number of them.
func Reorder[T any](r Rename, args []T) []T {
	if len(args) != len(r.Order) {
		return args
	}
	reordered := make([]T, len(args))
	for i, old := range r.Order {
		reordered[i] = args[old]
	}
	return reordered
}
