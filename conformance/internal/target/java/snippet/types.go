package snippet

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/java/classfile"
)

const (
	objectType = "java.lang.Object"
	stringType = "java.lang.String"
	// unknownType is that of something which the submission lacks, or inherits from the JDK.
	unknownType = ""
)

// Types are what a submission's classes declare, and those that the assignment supplies.
type Types struct {
	classes []*classfile.Class
	own     []string
}

// NewTypes takes all the classes, and the binary names of the submission's own.
func NewTypes(classes []*classfile.Class, own []string) *Types {
	// Of two with one simple name, the adapter takes a top-level one, and then the first by name.
	return &Types{own: own, classes: slices.SortedFunc(slices.Values(classes), func(a, b *classfile.Class) int {
		return cmp.Or(strings.Count(a.Name, "$")-strings.Count(b.Name, "$"), strings.Compare(a.Name, b.Name))
	})}
}

// ReadTypes reads a submission's classes from a folder and those below it.
func ReadTypes(dir string) (*Types, error) {
	var classes []*classfile.Class
	var names []string
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".class" {
			return err
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		c, err := classfile.Parse(data)
		if err == nil {
			classes, names = append(classes, c), append(names, c.Name)
		}
		return err
	})
	return NewTypes(classes, names), err
}

func (t *Types) find(match func(name string) bool) *classfile.Class {
	if i := slices.IndexFunc(t.classes, func(c *classfile.Class) bool { return match(c.Name) }); i >= 0 {
		return t.classes[i]
	}
	return nil
}

func (t *Types) class(binary string) *classfile.Class {
	return t.find(func(name string) bool { return name == binary })
}

// named returns the class that a suite means by a simple name, or nil.
func (t *Types) named(simple string) *classfile.Class {
	return t.find(func(name string) bool { return name[strings.LastIndexAny(name, ".$")+1:] == simple })
}

// lineage lists a class and those of the submission that it extends or implements, the nearest first.
func (t *Types) lineage(name string) (classes []*classfile.Class) {
	for queue := []string{name}; len(queue) > 0; queue = queue[1:] {
		if c := t.class(queue[0]); c != nil && !slices.Contains(classes, c) {
			classes, queue = append(classes, c), append(queue, c.Supers...)
		}
	}
	return classes
}

func (t *Types) assignable(from, to string) bool {
	return from == to || to == objectType || slices.ContainsFunc(t.lineage(from), func(c *classfile.Class) bool {
		return slices.Contains(c.Supers, to)
	})
}

// A member is a field, method or constructor with the class that declares it.
type member struct {
	classfile.Member
	owner *classfile.Class
	// ambiguous says that unrelated subclasses each declare it, so only the object knows which is meant.
	ambiguous bool
}

// A query picks a member from those of one class.
type query func(*classfile.Class) (classfile.Member, bool)

// lookUp finds a member of a type. If it has none, the object must be of a subclass that has.
func (t *Types) lookUp(typ string, q query) *member {
	for _, c := range t.lineage(typ) {
		if m, ok := q(c); ok {
			return &member{Member: m, owner: c}
		}
	}
	var found []*member
	for _, c := range t.classes {
		if m, ok := q(c); ok && t.assignable(c.Name, typ) {
			found = append(found, &member{Member: m, owner: c})
		}
	}
	for _, m := range found {
		if !slices.ContainsFunc(found, func(other *member) bool { return !t.assignable(other.owner.Name, m.owner.Name) }) {
			return m
		}
	}
	if len(found) == 0 {
		return nil
	}
	found[0].ambiguous = true
	return found[0]
}

func field(name string) query {
	return func(c *classfile.Class) (classfile.Member, bool) {
		if i := slices.IndexFunc(c.Fields, func(m classfile.Member) bool { return m.Name == name }); i >= 0 {
			return c.Fields[i], true
		}
		return classfile.Member{}, false
	}
}

// method picks the overload that most of the arguments fit as they are.
func (t *Types) method(name string, args []value) query {
	return func(c *classfile.Class) (best classfile.Member, found bool) {
		maxFit := -1
		for _, m := range c.Methods {
			if m.Name != name || len(m.Params) != len(args) || m.Flags&classfile.Bridge != 0 {
				continue
			}
			fit := 0
			for i, arg := range args {
				if t.assignable(arg.typ, m.Params[i]) || fitsArray(arg.node, m.Params[i]) {
					fit++
				}
			}
			if fit > maxFit {
				best, found, maxFit = m, true, fit
			}
		}
		return best, found
	}
}

// fitsArray reports whether a constant is a list that is most likely meant for an array of that type.
func fitsArray(n *expr.Node, typ string) bool {
	item, isArray := strings.CutSuffix(typ, "[]")
	if n == nil || n.Op != expr.List || !isArray || len(n.Args) == 0 {
		return false
	}
	first := n.Args[0]
	return item == string(first.Op) || item == stringType && first.Op == expr.String || fitsArray(first, item)
}

func packageOf(binary string) string { return binary[:max(strings.LastIndex(binary, "."), 0)] }
