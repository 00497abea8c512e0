package jdk

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf16"
)

// Numbers from chapter 4 of the Java Virtual Machine Specification.
const (
	accInterface = 0x0200
	accAbstract  = 0x0400

	tagUTF8         = 1
	tagLong         = 5
	tagDouble       = 6
	tagClass        = 7
	tagMethodHandle = 15

	versionOffset = 44 // a class file's major version less this is the Java release
)

// class is the part of a class file that tells what it is. Names are binary names, with dots.
type class struct {
	name    string
	supers  []string // the superclass, then the interfaces
	flags   int
	release int
	local   bool // anonymous, or declared in a method
	pool    []constant
}

type constant struct {
	tag  int
	name int // of a class, the index of its name
	text string
}

// cursor reads big-endian numbers. Past the end it gives zeros and remembers.
type cursor struct {
	data  []byte
	short bool
}

func (c *cursor) take(n int) []byte {
	if n < 0 || n > len(c.data) {
		c.data, c.short = nil, true
		return nil
	}
	taken := c.data[:n]
	c.data = c.data[n:]
	return taken
}

func (c *cursor) number(size int) int {
	n := 0
	for _, b := range c.take(size) {
		n = n<<8 | int(b)
	}
	return n
}

// each reads a two-byte count, and calls read that many times.
func (c *cursor) each(read func()) {
	for n := c.number(2); n > 0 && !c.short; n-- {
		read()
	}
}

var errNotClass = errors.New("not a class file")

func parseClass(data []byte) (*class, error) {
	in, c := &cursor{data: data}, &class{}
	if string(in.take(4)) != "\xca\xfe\xba\xbe" {
		return nil, errNotClass
	}
	in.take(2)
	c.release = in.number(2) - versionOffset
	c.readPool(in)
	c.flags, c.name = in.number(2), c.className(in.number(2))
	c.supers = []string{c.className(in.number(2))}
	in.each(func() { c.supers = append(c.supers, c.className(in.number(2))) })
	for range 2 { // the fields, then the methods
		in.each(func() {
			in.take(6)
			c.attributes(in)
		})
	}
	c.local = slices.Contains(c.attributes(in), "EnclosingMethod")
	if in.short || slices.Contains(strings.Split(c.name, "."), "") || strings.ContainsAny(c.name, "\\:\x00") {
		return nil, errNotClass
	}
	return c, nil
}

func (c *class) readPool(in *cursor) {
	count := in.number(2)
	for c.pool = []constant{{}}; len(c.pool) < count && !in.short; {
		k := constant{tag: in.number(1)}
		switch k.tag {
		case tagUTF8:
			k.text = modifiedUTF8(in.take(in.number(2)))
		case tagLong, tagDouble: // these fill two places
			in.take(8)
			c.pool = append(c.pool, constant{})
		case tagClass, 8, 16, 19, 20:
			k.name = in.number(2)
		case tagMethodHandle:
			in.take(3)
		default:
			in.take(4)
		}
		c.pool = append(c.pool, k)
	}
}

// modifiedUTF8 decodes the JVM's own encoding, which is UTF-8 applied to UTF-16 code units.
func modifiedUTF8(data []byte) string {
	if !slices.Contains(data, 0xed) {
		return string(data)
	}
	var units []uint16
	for _, b := range data {
		switch {
		case b&0xc0 == 0x80 && len(units) > 0:
			units[len(units)-1] = units[len(units)-1]<<6 | uint16(b&0x3f)
		case b >= 0xc0:
			units = append(units, uint16(b&0x1f))
		default:
			units = append(units, uint16(b))
		}
	}
	return string(utf16.Decode(units))
}

// attributes skips a list of attributes, and returns their names.
func (c *class) attributes(in *cursor) (names []string) {
	in.each(func() {
		names = append(names, c.at(in.number(2)).text)
		in.take(in.number(4))
	})
	return names
}

func (c *class) at(index int) constant {
	if index >= len(c.pool) {
		return constant{}
	}
	return c.pool[index]
}

func (c *class) className(index int) string {
	return strings.ReplaceAll(c.at(c.at(index).name).text, "/", ".")
}

// hierarchy is a set of classes by binary name.
type hierarchy map[string]*class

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
			for _, super := range c.supers {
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
		if c != nil && c.flags&(accInterface|accAbstract) == 0 && !c.local && slices.Contains(h.ancestors(name)[1:], target) {
			found = append(found, name)
		}
	}
	return found
}
