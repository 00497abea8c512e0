package java

import (
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/java/classfile"
)

// A method is one of a submission's, with what its code uses.
type method struct {
	classfile.Reference
	class         *classfile.Class
	calls, fields []classfile.Reference
	readable      bool
}

// A callGraph holds all the methods of a submission.
type callGraph struct {
	methods []*method
	classes map[string]*classfile.Class
}

func newCallGraph(classes []*classfile.Class) *callGraph {
	g := &callGraph{classes: map[string]*classfile.Class{}}
	for _, c := range classes {
		g.classes[c.Name] = c
		for i := range c.Methods {
			m := &method{Reference: c.Reference(&c.Methods[i]), class: c}
			m.calls, m.fields, m.readable = c.Uses(&c.Methods[i])
			g.methods = append(g.methods, m)
		}
	}
	return g
}

// extends reports whether a class is another, or lies under it.
func (g *callGraph) extends(name, super string) bool {
	seen := []string{name} // class files that were handed in may extend each other
	for i := 0; i < len(seen); i++ {
		if c := g.classes[seen[i]]; c != nil {
			seen = append(seen, slices.DeleteFunc(slices.Clone(c.Supers), func(s string) bool { return slices.Contains(seen, s) })...)
		}
	}
	return slices.Contains(seen, super)
}

// libraryCallbacks are the methods that the library's collections call on the objects that they are given.
var libraryCallbacks = []string{"equals", "hashCode", "toString", "compareTo", "compare", "iterator", "hasNext", "next"}

// mayRun reports whether a call may lead straight to a method.
func (g *callGraph) mayRun(call classfile.Reference, m *method) bool {
	switch {
	case call.Name == "<init>":
		return call == m.Reference || call.Class == m.Class && (m.class.Local || slices.Contains(libraryCallbacks, m.Name))
	case call.Name != m.Name || call.Descriptor != m.Descriptor:
		return false
	}
	return g.classes[call.Class] != nil && (g.extends(m.Class, call.Class) || g.extends(call.Class, m.Class))
}

// reach returns the methods that a call of one may run, itself included.
func (g *callGraph) reach(start classfile.Reference) map[*method]bool {
	reached, seen := map[*method]bool{}, map[classfile.Reference]bool{}
	for queue := []classfile.Reference{start}; len(queue) > 0; queue = queue[1:] {
		if seen[queue[0]] {
			continue
		}
		seen[queue[0]] = true
		for _, m := range g.methods {
			if !reached[m] && g.mayRun(queue[0], m) {
				reached[m], queue = true, append(queue, m.calls...)
			}
		}
	}
	return reached
}

// sharedFields returns the static fields, as "game.Maze.size", that both the reached methods and others use.
func (g *callGraph) sharedFields(reached map[*method]bool) []string {
	inside, outside := map[string]bool{}, map[string]bool{}
	for _, m := range g.methods {
		for _, field := range m.fields {
			name := field.Class + "." + field.Name
			inside[name] = inside[name] || reached[m] && g.classes[field.Class] != nil
			outside[name] = outside[name] || !reached[m] && m.Name != "<clinit>"
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(inside)), func(name string) bool { return !inside[name] || !outside[name] })
}

// onlyComputes reports whether the reached methods keep clear of files, the console, other code, clocks and chance.
func (g *callGraph) onlyComputes(reached map[*method]bool) bool {
	for m := range reached {
		if !m.readable || slices.ContainsFunc(slices.Concat(m.calls, m.fields), func(r classfile.Reference) bool {
			return g.classes[r.Class] == nil && !isComputation(r)
		}) {
			return false
		}
	}
	return true
}

// isComputation reports whether a member of a library does nothing but work on its arguments.
func isComputation(r classfile.Reference) bool {
	dot := strings.LastIndexByte(r.Class, '.')
	switch pkg, class := r.Class[:max(dot, 0)], r.Class[dot+1:]; pkg {
	case "java.lang":
		return class == "System" && (r.Name == "arraycopy" || r.Name == "lineSeparator") || !slices.Contains([]string{
			"System", "Runtime", "ProcessBuilder", "ProcessHandle", "Class", "ClassLoader", "Module", "Thread", "IO"}, class)
	case "java.util":
		return !slices.Contains([]string{"Formatter", "ResourceBundle", "ServiceLoader", "Timer", "Date", "Calendar"}, class)
	case "java.math", "java.text", "java.util.function", "java.util.stream", "java.util.regex", "java.util.concurrent.atomic":
		return true
	}
	return strings.HasPrefix(r.Class, "[") || r.Class == "java.awt.Point" // an array's clone
}
