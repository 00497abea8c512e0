package skeleton

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
)

var (
	implementsList = regexp.MustCompile(` implements .*?( permits |$)`)
	sealing        = regexp.MustCompile(`\b(non-)?sealed | permits .*`)
)

// Strip returns, by file name, the classes of a solution's sources that the
// names include or need. Of each it keeps the named members, and no code, comment or text.
func Strip(sources []string, names map[string]bool) map[string]string {
	var classes []*class
	for _, source := range sources {
		classes = append(classes, classesOf(source)...)
	}
	s := stripper{names: names, declared: map[string]*class{}, needed: map[string]bool{}}
	s.declare(classes)
	for name := range names {
		s.need(name)
	}
	files := map[string]string{}
	for _, c := range s.prune(classes) {
		used := javalex.Words(c.String())
		c.imports = slices.DeleteFunc(slices.Clone(c.imports), func(name string) bool {
			return !strings.HasSuffix(name, "*") && !slices.Contains(used, lastWord(name))
		})
		files[c.name+".java"] = c.file()
	}
	return files
}

type stripper struct {
	names, needed map[string]bool
	declared      map[string]*class
}

func (s stripper) declare(classes []*class) {
	for _, c := range classes {
		s.declared[c.name] = c
		s.declare(c.nested)
	}
}

// need cuts a class down to its named members, and needs the classes that what is left mentions.
func (s stripper) need(name string) {
	c := s.declared[name]
	if c == nil || s.needed[name] {
		return
	}
	s.needed[name] = true
	obliged := s.keepInterfaces(c)
	c.members = slices.DeleteFunc(c.members, func(m member) bool {
		if m.name == c.name {
			return c.kind != "class" || m.private || !s.names["new "+c.name]
		}
		return !s.names[m.name] && (!obliged || !m.callable || !strings.HasPrefix(m.head, "public ") || strings.Contains(m.head, "static "))
	})
	text := c.head
	for _, m := range c.members {
		text += " " + m.head
	}
	for _, other := range javalex.Words(text) {
		s.need(other)
	}
}

// keepInterfaces drops the interfaces that are not named, since they would
// demand methods. It reports whether the class has a named supertype from elsewhere.
func (s stripper) keepInterfaces(c *class) (obliged bool) {
	c.head = sealing.ReplaceAllString(c.head, "")
	c.head = implementsList.ReplaceAllStringFunc(c.head, func(list string) string {
		kept := slices.DeleteFunc(javalex.Words(withoutGenerics(list)), func(name string) bool { return !s.names[name] })
		if len(kept) == 0 {
			return ""
		} else if !strings.Contains(list, ",") {
			return list
		}
		return " implements " + strings.Join(kept, ", ")
	})
	return slices.ContainsFunc(javalex.Words(c.head), func(name string) bool { return s.names[name] && s.declared[name] == nil && name[0] < 'a' })
}

// prune drops the classes that are not needed, and lets each that is extended be made without arguments.
func (s stripper) prune(classes []*class) []*class {
	return slices.DeleteFunc(classes, func(c *class) bool {
		c.nested = s.prune(c.nested)
		if len(c.nested) > 0 {
			s.need(c.name)
		}
		constructors := slices.DeleteFunc(slices.Clone(c.members), func(m member) bool { return m.name != c.name })
		if len(constructors) > 0 && !slices.ContainsFunc(constructors, func(m member) bool { return m.arity == 0 }) && s.extended(c) {
			c.members = slices.Insert(c.members, 0, member{name: c.name, head: "protected " + c.name + "()", callable: true})
		}
		return !s.needed[c.name]
	})
}

func (s stripper) extended(c *class) bool {
	for name := range s.needed {
		if _, super, _ := strings.Cut(withoutGenerics(s.declared[name].head), " extends "); firstWord(super) == c.name {
			return true
		}
	}
	return false
}
