package script

import (
	"cmp"
	"slices"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/manifest"
)

// Suites and ways keep the inherited names and order of arguments, as rubrics do. They
// are put into an edition's words only on the way to a submission, a report or a starter.

// A Member is a method, constructor or attribute at a place where it is used or declared.
type Member struct {
	Kind manifest.MemberKind
	// Class is in this edition's words. It is empty for an object whose class the code does not tell.
	Class, Name string
	// Arity is the number of arguments, or -1 if that is not known.
	Arity int
}

// Renames returns the lines of [methods] and [attributes].
func (l *Library) Renames() []manifest.Rename { return l.renames }

// InScope reports whether a rename's class covers a class of this edition. Code tells only
// the game from other objects, so any class but the game's stands for all the others.
func (l *Library) InScope(r manifest.Rename, class string) bool {
	owner, game := cmp.Or(l.renamed[r.Class], r.Class), l.GameClass()
	if r.Kind == manifest.Constructor {
		return owner == class
	}
	return owner == "" || game == "" || (owner == game) == (class == game)
}

// Applies reports whether a rename is about a member.
func (l *Library) Applies(r manifest.Rename, m Member) bool {
	return r.Kind == m.Kind && (r.Kind == manifest.Constructor || r.From == m.Name) &&
		(r.Order == nil || m.Arity < 0 || len(r.Order) == m.Arity) && l.InScope(r, m.Class)
}

// RenameOf returns the rename of a member, if it has one.
func (l *Library) RenameOf(m Member) (manifest.Rename, bool) {
	i := slices.IndexFunc(l.renames, func(r manifest.Rename) bool { return l.Applies(r, m) })
	if i < 0 {
		return manifest.Rename{}, false
	}
	return l.renames[i], true
}

// MemberOf returns the member that a node names, if it names one.
func (l *Library) MemberOf(n *expr.Node) (Member, bool) {
	switch {
	case n.Op == expr.New:
		return Member{manifest.Constructor, n.Name, n.Name, len(n.Args)}, true
	case n.Op == expr.Call && HelperName(n) == "":
		return Member{manifest.Method, l.classOf(n.Args[0]), n.Name, len(n.Args) - 1}, true
	case n.Op == expr.Get || n.Op == expr.Set:
		return Member{manifest.Attribute, l.classOf(n.Args[0]), n.Name, -1}, true
	case n.Op == expr.Function && n.Name == "attribute" && len(n.Args) > 1:
		return Member{manifest.Attribute, n.Args[0].Name, n.Args[1].Name, -1}, true
	case n.Op == expr.Function && (n.Name == "body" || n.Name == "method") && len(n.Args) > 1:
		return Member{manifest.Method, n.Args[0].Name, n.Args[1].Name, -1}, true
	}
	return Member{}, false
}

func (l *Library) classOf(receiver *expr.Node) string {
	switch {
	case receiver.Op == expr.Class || receiver.Op == expr.New:
		return receiver.Name
	case receiver.Op == expr.Variable && receiver.Name == "game":
		return l.GameClass()
	}
	return ""
}

// Translate returns code with this edition's names for methods and attributes, and its order of arguments.
func (l *Library) Translate(code *expr.Node) *expr.Node {
	if len(l.renames) == 0 {
		return code
	}
	return code.Rewrite(func(n *expr.Node) *expr.Node {
		member, _ := l.MemberOf(n)
		r, renamed := l.RenameOf(member)
		switch {
		case !renamed:
			return n
		case n.Op == expr.New:
			return &expr.Node{Op: n.Op, Name: n.Name, Args: manifest.Reorder(r, n.Args)}
		case n.Op == expr.Function:
			return expr.Apply(n.Name, slices.Concat(n.Args[:1], []*expr.Node{expr.Text(r.To)}, n.Args[2:])...)
		}
		return &expr.Node{Op: n.Op, Name: r.To, Args: slices.Concat(n.Args[:1], manifest.Reorder(r, n.Args[1:]))}
	})
}

// InheritedName returns the name by which suites know a member of a submission.
func (l *Library) InheritedName(name string) string {
	if i := slices.IndexFunc(l.renames, func(r manifest.Rename) bool { return r.To == name }); i >= 0 {
		return l.renames[i].From
	}
	return name
}

// Method returns the rubric's name for a method that a submission's class declares, or for its constructor
// if the name is empty. A class that the rubric does not name is taken to extend one that it does.
func (l *Library) Method(class, name string, arity int) string {
	for _, r := range l.renames {
		if r.Kind == manifest.Method && r.To == name && l.InScope(r, class) {
			return l.rubricName(class, r.From, arity)
		}
	}
	if _, renamed := l.RenameOf(Member{manifest.Method, class, name, -1}); renamed {
		return ""
	}
	return l.rubricName(class, name, arity)
}
