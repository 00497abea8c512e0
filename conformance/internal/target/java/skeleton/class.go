// Package skeleton writes Java classes with empty methods, from a solution or from the code that calls them.
package skeleton

import (
	"fmt"
	"slices"
	"strings"
)

// A class is a Java type without any of its code.
type class struct {
	// head is all before the brace, such as "public class Gun extends Element".
	name, kind, head string
	imports          []string
	// constants are those of an enum.
	constants []string
	members   []member
	nested    []*class
}

// A member is a field, a method or a constructor, which has its class's name.
type member struct {
	name, head    string
	callable      bool
	body, private bool
	arity         int
}

// file returns the source of a top-level class.
func (c *class) file() string {
	var b strings.Builder
	for _, name := range c.imports {
		fmt.Fprintf(&b, "import %s;\n", name)
	}
	if len(c.imports) > 0 {
		b.WriteByte('\n')
	}
	return b.String() + c.String()
}

// String returns the class with methods that throw.
func (c *class) String() string {
	var parts []string
	if c.kind == "enum" {
		parts = append(parts, strings.Join(c.constants, ", ")+";\n")
	}
	fields := ""
	for _, m := range c.members {
		if !m.callable {
			fields += m.head + ";\n"
		}
	}
	parts = append(parts, fields)
	for _, m := range c.members {
		switch {
		case m.callable && m.body:
			parts = append(parts, fmt.Sprintf("%s {\n    throw new UnsupportedOperationException(\"not written yet\");\n}\n", m.head))
		case m.callable && m.name == c.name:
			parts = append(parts, m.head+" {\n}\n")
		case m.callable:
			parts = append(parts, m.head+";\n")
		}
	}
	for _, inner := range c.nested {
		parts = append(parts, inner.String())
	}
	text := c.head + " {\n"
	for line := range strings.Lines(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")) {
		if line != "\n" {
			text += "    "
		}
		text += line
	}
	return text + "}\n"
}
