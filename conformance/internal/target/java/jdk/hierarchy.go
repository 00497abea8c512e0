package jdk

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/target/java/classfile"
)

// hierarchy is a set of classes by binary name.
type hierarchy map[string]*classfile.Class

// ancestors returns name and all that it is known to extend or implement, superclasses first.
func (h hierarchy) ancestors(name string) []string {
	var found []string
	var visit func(string)
	visit = func(name string) {
		if slices.Contains(found, name) {
			return
		}
		found = append(found, name)
		if c := h[name]; c != nil {
			for _, super := range c.Supers {
				visit(super)
			}
		}
	}
	visit(name)
	return found
}

// implementers returns those of names that are concrete, have a name in the source, and lie under target.
func (h hierarchy) implementers(target string, names []string) []string {
	var found []string
	for _, name := range names {
		c := h[name]
		if c != nil && c.Flags&(classfile.Interface|classfile.Abstract) == 0 && !c.Local && slices.Contains(h.ancestors(name)[1:], target) {
			found = append(found, name)
		}
	}
	return found
}
