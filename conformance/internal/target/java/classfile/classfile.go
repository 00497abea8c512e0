// Package classfile owns compiled Java classes: what they declare, and rewriting them to report which lines they run.
// Its numbers and layouts are those of chapter 4 of the Java Virtual Machine Specification.
package classfile

import (
	"encoding/binary"
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"
)

// Counter is the class whose static methods the probes call, each with a probe's number.
// Its hit counts one for that probe, and its fall moves one from that probe to the next.
const Counter = "trenta/LineCounter"

// maxProbes is the number of probes that the instruction sipush can name.
const maxProbes = math.MaxInt16

// A Probe is a place in a method: the start of a line, or one of the two ways out of a conditional jump.
type Probe struct {
	// Method is "<init>" for a constructor.
	Method string
	Arity  int
	Line   int
	Branch bool
}

var errMalformed = errors.New("not a class file")

const (
	tagUTF8        = 1
	tagLong        = 5
	tagDouble      = 6
	tagClass       = 7
	tagMethod      = 10
	tagNameAndType = 12

	accBridge = 0x0040
)

// constantSizes gives the bytes that a constant takes after its tag, by tag.
var constantSizes = [256]int{3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2}

// A class is a class file that is being rewritten.
type class struct {
	// texts has an entry for each place in the constant pool, which is empty unless the constant is text.
	texts []string
	pool  []byte
	// classNames leads from each constant that is a class to the one that is its name.
	classNames map[int]int
	// hit and fall are the constants that name the counter's methods.
	hit, fall int
	first     int
	probes    []Probe
}

// Instrument returns a class file with probes added, and those probes, which are numbered from first on.
// A method that would grow past the limits of the format stays as it is.
func Instrument(data []byte, first int) ([]byte, []Probe, error) {
	in, c := &reader{data: data}, &class{first: first}
	header := in.take(8)
	c.readPool(in)
	counter := c.add(tagClass, c.addText(Counter))
	c.hit, c.fall = c.addMethod(counter, "hit", "(I)V"), c.addMethod(counter, "fall", "(I)V")

	start := in.at
	in.take(6)                // flags, name and superclass
	in.take(2 * in.number(2)) // interfaces
	for range in.number(2) {  // fields
		in.take(6)
		readAttributes(in)
	}
	methods := in.number(2)
	body := slices.Clone(data[start:in.at])
	for range methods {
		body = c.appendMethod(body, in)
	}
	if in.short || !strings.HasPrefix(string(header), "\xca\xfe\xba\xbe") {
		return nil, nil, errMalformed
	}
	if len(c.texts) > math.MaxUint16 {
		return data, nil, nil
	}
	return slices.Concat(header, appendU2(nil, len(c.texts)), c.pool, body, data[in.at:]), c.probes, nil
}

func (c *class) readPool(in *reader) {
	count := in.number(2)
	start := in.at
	c.classNames = map[int]int{}
	for c.texts = []string{""}; len(c.texts) < count && !in.short; {
		switch tag := in.number(1); tag {
		case tagUTF8:
			c.texts = append(c.texts, string(in.take(in.number(2))))
		case tagClass:
			c.classNames[len(c.texts)] = in.number(2)
			c.texts = append(c.texts, "")
		case tagLong, tagDouble: // these fill two places
			in.take(constantSizes[tag])
			c.texts = append(c.texts, "", "")
		default:
			in.take(constantSizes[tag])
			c.texts = append(c.texts, "")
		}
	}
	c.pool = slices.Clone(in.data[start:in.at])
}

func (c *class) text(index int) string {
	if index >= len(c.texts) {
		return ""
	}
	return c.texts[index]
}

// add appends a constant that refers to others, and returns its index.
func (c *class) add(tag byte, parts ...int) int {
	c.pool, c.texts = appendU2(append(c.pool, tag), parts...), append(c.texts, "")
	return len(c.texts) - 1
}

func (c *class) addText(text string) int {
	index := c.add(tagUTF8, len(text))
	c.pool = append(c.pool, text...)
	return index
}

func (c *class) addMethod(owner int, name, descriptor string) int {
	return c.add(tagMethod, owner, c.add(tagNameAndType, c.addText(name), c.addText(descriptor)))
}

var parameterType = regexp.MustCompile(`L[^;]*;|[A-Z]`)

// appendMethod reads a method, and appends it with its probes.
func (c *class) appendMethod(dst []byte, in *reader) []byte {
	flags, name, descriptor := in.number(2), in.number(2), in.number(2)
	parameters, _, _ := strings.Cut(c.text(descriptor), ")")
	method := Probe{Method: c.text(name), Arity: len(parameterType.FindAllString(parameters, -1))}
	attributes := readAttributes(in)
	for i, a := range attributes {
		if c.text(a.name) != "Code" || flags&accBridge != 0 {
			continue
		}
		if code, probes, ok := c.rewrite(a.data, method); ok {
			attributes[i].data, c.probes = code, append(c.probes, probes...)
		}
	}
	return appendAttributes(appendU2(dst, flags, name, descriptor), attributes)
}

type attribute struct {
	name int
	data []byte
}

func readAttributes(in *reader) (attributes []attribute) {
	for n := in.number(2); n > 0 && !in.short; n-- {
		attributes = append(attributes, attribute{in.number(2), in.take(in.number(4))})
	}
	return attributes
}

func appendAttributes(dst []byte, attributes []attribute) []byte {
	dst = appendU2(dst, len(attributes))
	for _, a := range attributes {
		dst = append(appendU4(appendU2(dst, a.name), len(a.data)), a.data...)
	}
	return dst
}

// A reader reads big-endian numbers. Past the end it gives zeros, and sets short.
type reader struct {
	data  []byte
	at    int
	short bool
}

func (r *reader) take(n int) []byte {
	if n < 0 || n > len(r.data)-r.at {
		r.at, r.short = len(r.data), true
		return nil
	}
	r.at += n
	return r.data[r.at-n : r.at]
}

func (r *reader) number(size int) (n int) {
	for _, b := range r.take(size) {
		n = n<<8 | int(b)
	}
	return n
}

func (r *reader) signed4() int { return int(int32(r.number(4))) }

func appendU2(dst []byte, numbers ...int) []byte {
	for _, n := range numbers {
		dst = binary.BigEndian.AppendUint16(dst, uint16(n))
	}
	return dst
}

func appendU4(dst []byte, n int) []byte { return binary.BigEndian.AppendUint32(dst, uint32(n)) }
