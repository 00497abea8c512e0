package classfile

import (
	"slices"
	"strings"
	"unicode/utf16"
)

const (
	tagUTF8            = 1
	tagLong            = 5
	tagDouble          = 6
	tagClass           = 7
	tagMethod          = 10
	tagInterfaceMethod = 11
	tagNameAndType     = 12
	tagMethodHandle    = 15
)

// constantSizes gives the bytes that a constant takes after its tag, by tag.
var constantSizes = [256]int{3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2}

// A constant is an entry of the pool. The data of a text is without its length. A place that holds nothing has the tag 0.
type constant struct {
	tag  byte
	data string
}

// A pool is a class's constants, which the rest of the file names by their indexes.
type pool struct {
	constants []constant
	// added holds the index of each constant that has been added, so that none is added twice.
	added map[constant]int
}

func readPool(in *reader) pool {
	p := pool{constants: []constant{{}}, added: map[constant]int{}}
	for count := in.number(2); len(p.constants) < count && !in.short; {
		tag := byte(in.number(1))
		size := constantSizes[tag]
		if tag == tagUTF8 {
			size = in.number(2)
		}
		p.constants = append(p.constants, constant{tag, string(in.take(size))})
		if tag == tagLong || tag == tagDouble { // these fill two places
			p.constants = append(p.constants, constant{})
		}
	}
	return p
}

func (p *pool) appendPool(dst []byte) []byte {
	dst = appendU2(dst, len(p.constants))
	for _, k := range p.constants {
		if k.tag != 0 {
			dst = append(dst, k.tag)
		}
		if k.tag == tagUTF8 {
			dst = appendU2(dst, len(k.data))
		}
		dst = append(dst, k.data...)
	}
	return dst
}

func (p *pool) at(index int) constant {
	if index >= len(p.constants) {
		return constant{}
	}
	return p.constants[index]
}

// part returns the nth index that a constant holds.
func (p *pool) part(index, n int) int {
	in := &reader{data: []byte(p.at(index).data)}
	in.take(2 * n)
	return in.number(2)
}

// text decodes the JVM's own encoding, which is UTF-8 applied to UTF-16 code units.
func (p *pool) text(index int) string {
	k := p.at(index)
	if k.tag != tagUTF8 {
		return ""
	}
	if !slices.Contains([]byte(k.data), 0xed) { // it has no surrogate
		return k.data
	}
	var units []uint16
	for _, b := range []byte(k.data) {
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

// className returns the binary name of a class, with dots.
func (p *pool) className(index int) string {
	return strings.ReplaceAll(p.text(p.part(index, 0)), "/", ".")
}

// A Reference names a field or a method of some class.
type Reference struct{ Class, Name, Descriptor string }

// reference reads a constant that names a field or a method.
func (p *pool) reference(index int) Reference {
	member := p.part(index, 1)
	return Reference{p.className(p.part(index, 0)), p.text(p.part(member, 0)), p.text(p.part(member, 1))}
}

// handled returns the constant that a method handle names. The handle's first byte is its kind.
func (p *pool) handled(index int) int {
	in := &reader{data: []byte(p.at(index).data)}
	in.take(1)
	return in.number(2)
}

func (p *pool) add(k constant) int {
	if _, known := p.added[k]; !known {
		p.added[k], p.constants = len(p.constants), append(p.constants, k)
	}
	return p.added[k]
}

// composite returns a constant that holds the indexes of others.
func composite(tag byte, parts ...int) constant {
	return constant{tag, string(appendU2(nil, parts...))}
}

func (p *pool) addText(text string) int { return p.add(constant{tagUTF8, text}) }

// addClass takes a name with slashes.
func (p *pool) addClass(name string) int { return p.add(composite(tagClass, p.addText(name))) }

func (p *pool) addMethod(class, name, descriptor string) int {
	return p.add(composite(tagMethod, p.addClass(class), p.add(composite(tagNameAndType, p.addText(name), p.addText(descriptor)))))
}

// appendCall appends a call of a static method.
func (p *pool) appendCall(dst []byte, class, name, descriptor string) []byte {
	return appendOp(dst, opInvokeStatic, p.addMethod(class, name, descriptor))
}
