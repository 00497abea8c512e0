package ops

import (
	"encoding/binary"
	"math"
	"strconv"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

// allocate returns new memory, which starts with some bytes and goes on with zeros.
func (r *Run) allocate(t *ctype.Type, start []byte) place {
	r.registers++
	r.emit("n %d %d =%x", r.registers, max(t.Size, len(start), 1), start)
	return place{r.registers, 0, t}
}

func stringType() *ctype.Type {
	return &ctype.Type{Kind: ctype.Pointer, Size: pointerSize, Elem: &ctype.Type{Kind: ctype.Char, Name: "char", Size: 1}}
}

// text returns new memory that holds a C string.
func (r *Run) text(s string) place { return r.allocate(stringType().Elem, []byte(s+"\x00")) }

func (r *Run) copy(to, from place) { r.emit("c %d %s %s", to.typ.Size, to, from) }

// An image is an object being made: its constant bytes, and what must be done once it has an address.
type image struct {
	bytes []byte
	later []func(base place)
}

// make returns a new object that holds a value.
func (r *Run) make(t *ctype.Type, value *expr.Node) place {
	m := &image{}
	r.fill(m, 0, t, value)
	return m.finish(r.allocate(t, m.bytes))
}

// finish does what had to wait for the image's place, and returns that.
func (m *image) finish(p place) place {
	for _, do := range m.later {
		do(p)
	}
	return p
}

// store sets an object that is there already.
func (r *Run) store(to place, value *expr.Node) {
	m := &image{}
	r.fill(m, 0, to.typ, value)
	if value.Op != stored {
		r.emit("b %d %s =%x", to.typ.Size, to, m.bytes)
	}
	m.finish(to)
}

func (m *image) put(offset int, bytes []byte) {
	m.bytes = append(m.bytes, make([]byte, max(0, offset+len(bytes)-len(m.bytes)))...)
	copy(m.bytes[offset:], bytes)
}

// fill writes a value into an image. A 0 fits any type, as it does in C's {0}.
func (r *Run) fill(m *image, offset int, t *ctype.Type, value *expr.Node) {
	later := func(do func(to place)) { m.later = append(m.later, func(base place) { do(base.at(offset, t)) }) }
	from, isStored := r.placeOf(value)
	parts, isZero := elements(value), value.Op == expr.Int && value.Name == "0"
	switch {
	case isStored:
		later(func(to place) { r.assign(to, from) })
	case t.IsNumber():
		r.fillNumber(m, offset, t, value)
	case t.Kind == ctype.Pointer && (value.Op == expr.Null || isZero), t.IsPlain() && t.Kind != ctype.Reference && isZero:
	case t.Is(ctype.Pointer, ctype.Reference):
		later(func(to place) { r.emit("p 0 %s %s", to, r.pointee(t, value)) })
	case t.Kind == ctype.String && parts != nil:
		later(func(to place) { r.emit("s 0 %s %s", to, r.text(joined(value))) })
	case t.Kind == ctype.String && isZero:
		r.fill(m, offset, t, expr.Text(""))
	case t.Kind == ctype.Vector && t.Elem.Size > 0 && (parts != nil || isZero):
		later(func(to place) { r.makeVector(to, parts) })
	case t.Kind == ctype.Array && parts != nil && len(parts) <= t.Len:
		for i, part := range parts {
			r.fill(m, offset+i*t.Elem.Size, t.Elem, part)
		}
	case t.Kind == ctype.Struct && (value.Op == expr.List || isZero) && len(parts) <= len(t.Fields):
		for i, f := range t.Fields {
			part := expr.Number(0)
			if i < len(parts) {
				part = parts[i]
			}
			r.fill(m, offset+f.Offset, f.Type, part)
		}
	default:
		r.fail("%.80s does not fit the type %s", value, t)
	}
}

// elements returns those of a list or a string, and nil for any other value.
func elements(value *expr.Node) []*expr.Node {
	switch value.Op {
	case expr.List:
		return append([]*expr.Node{}, value.Args...)
	case expr.String:
		chars := make([]*expr.Node, len(value.Name))
		for i := range chars {
			chars[i] = expr.Text(value.Name[i : i+1])
		}
		return chars
	}
	return nil
}

// makeVector sets a std::vector, which every standard library lays out as its start, its end and the end of its room.
func (r *Run) makeVector(to place, parts []*expr.Node) {
	if len(parts) == 0 {
		return
	}
	data := r.make(ctype.ArrayOf(to.typ.Elem, len(parts)), &expr.Node{Op: expr.List, Args: parts})
	for i, offset := range []int{0, data.typ.Size, data.typ.Size} {
		r.emit("p 0 %s %s", to.at(i*to.typ.Size/3, nil), data.at(offset, nil))
	}
}

// fillNumber also takes text, as a request's argument or a board's cell is: its number if it is one, or else its character.
func (r *Run) fillNumber(m *image, offset int, t *ctype.Type, value *expr.Node) {
	whole, errWhole := strconv.ParseInt(value.Name, 10, 64)
	if large, err := strconv.ParseUint(value.Name, 10, 64); err == nil && t.Kind == ctype.Unsigned {
		whole, errWhole = int64(large), nil
	}
	fraction, err := strconv.ParseFloat(value.Name, 64)
	isChar := value.Op == expr.Char || value.Op == expr.String && (t.Kind == ctype.Char || err != nil)
	switch {
	case isChar && len(value.Name) == 1:
		whole, fraction = int64(value.Name[0]), float64(value.Name[0])
	case value.Name == "true":
		whole, fraction = 1, 1
	case value.Name == "false":
	case err != nil || errWhole != nil && t.Kind != ctype.Float:
		r.fail("%.80s does not fit the type %s", value, t)
	}
	var bytes []byte
	switch order := binary.NativeEndian; {
	case t.Kind == ctype.Float && t.Size == 4:
		bytes = order.AppendUint32(nil, math.Float32bits(float32(fraction)))
	case t.Kind == ctype.Float && t.Size == 8:
		bytes = order.AppendUint64(nil, math.Float64bits(fraction))
	case t.Kind == ctype.Float:
		r.fill(m, offset, t, r.node(r.make(&ctype.Type{Kind: ctype.Float, Size: 8}, value)))
	case t.Kind == ctype.Bool && whole != 0:
		bytes = []byte{1}
	case t.Size == 1:
		bytes = []byte{byte(whole)}
	case t.Size == 2:
		bytes = order.AppendUint16(nil, uint16(whole))
	case t.Size == 4:
		bytes = order.AppendUint32(nil, uint32(whole))
	default:
		bytes = order.AppendUint64(nil, uint64(whole))
	}
	m.put(offset, bytes)
}

// assign stores one stored value in another's place. It takes or follows an address where the types ask for that.
func (r *Run) assign(to, from place) {
	t, f := to.typ, from.typ
	switch {
	case t.IsNumber() && f.IsNumber():
		r.emit("x 0 %s %s %c %c", to, from, letter(f), letter(t))
	case t.Kind == ctype.String && f.Kind == ctype.String:
		r.emit("S 0 %s %s", to, from)
	case t.Is(ctype.Pointer, ctype.Reference) && sameType(t.Elem, f):
		r.emit("p 0 %s %s", to, from)
	case sameType(t, f), f.Kind == ctype.Pointer && t.Is(ctype.Pointer, ctype.Reference) && reaches(t.Elem, f.Elem):
		r.copy(to, from)
	case t.Kind == ctype.Pointer && (t.Elem.Kind == ctype.Void || f.Kind == ctype.Array && reaches(t.Elem, f.Elem)):
		r.emit("p 0 %s %s", to, from)
	case f.Kind == ctype.Pointer && sameType(t, f.Elem):
		r.copy(to, r.deref(from))
	default:
		r.fail("a value of the type %s does not fit the type %s", f, t)
	}
}

func sameType(a, b *ctype.Type) bool { return a == b || a.Size == b.Size && a.String() == b.String() }

// reaches reports whether a pointer to one type may point at another, as at the first element of a matrix.
func reaches(t, at *ctype.Type) bool {
	if t.Kind == ctype.Array && at.Kind == ctype.Array {
		return (t.Len == room(at) || t.Len == 0) && reaches(t.Elem, at.Elem)
	}
	return t.Kind == ctype.Void || at.Kind == ctype.Void || sameType(t, at) || at.Kind == ctype.Array && reaches(t, at.Elem)
}
