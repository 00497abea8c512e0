package classfile

import (
	"math"
	"slices"
)

// A body is a method's code while it is being edited.
type body struct {
	// stack is the most that the operand stack holds.
	stack        int
	instructions []instruction
	// lines maps the offset at which a line starts to its number.
	lines map[int]int
	// prologue runs once, before the first instruction. No jump of the method lands in it.
	prologue []byte
	// landing says that the prologue jumps to its own last byte, with one Object[] on the stack.
	landing bool

	// The rest is as it was read.
	locals, length              int
	handlers, lineTable, frames []byte
}

// A layout maps a method's old offsets to new ones.
type layout struct {
	// label is where a jump to an instruction lands, which is before the code around it, and own where it stands itself.
	label, own map[int]int
}

// readBody returns the code of a method, or nil if it has none that can be read.
func (c *Class) readBody(m *Member) *body {
	in := &reader{data: c.attribute(m.attributes, "Code").data}
	b := &body{stack: in.number(2), locals: in.number(2), length: in.number(4), lines: map[int]int{}}
	instructions, ok := decode(in.take(b.length))
	b.instructions, b.handlers = instructions, in.take(8*in.number(2))
	attributes := readAttributes(in)
	b.lineTable, b.frames = c.joinTables(attributes, "LineNumberTable"), c.joinTables(attributes, "StackMapTable")
	if !ok || in.short {
		return nil
	}
	readLines(b.lineTable, b.lines)
	return b
}

// edit changes a method's code, and reports whether it did. The method stays as it is if change returns false,
// or if it would grow past the limits of the format.
func (c *Class) edit(m *Member, change func(*body) bool) bool {
	b := c.readBody(m)
	if b == nil || !change(b) {
		return false
	}
	l := layout{map[int]int{}, map[int]int{}}
	l.assemble(b) // the first pass finds the offsets, and the second uses them
	code, fits := l.assemble(b)
	if !fits {
		return false
	}
	var first []byte
	if b.landing {
		first = appendU2(append(appendU2([]byte{frameOneItem}, len(b.prologue)-1), typeObject), c.addClass(objectArray))
	}
	// The other attributes name offsets too, and the JVM runs without them.
	attributes := []attribute{
		{c.addText("LineNumberTable"), l.moveLines(b.lineTable)},
		{c.addText("StackMapTable"), l.moveFrames(b.frames, first)},
	}
	out := append(appendU4(appendU2(nil, b.stack, b.locals), len(code)), code...)
	c.attribute(m.attributes, "Code").data = appendAttributes(append(out, l.moveHandlers(b.handlers)...), attributes)
	return true
}

// assemble writes the instructions with the offsets that the layout has, and notes the offsets that they got.
// It also reports whether the code and its jumps are short enough.
func (l layout) assemble(b *body) (code []byte, fits bool) {
	code, fits = slices.Clone(b.prologue), true
	for _, i := range b.instructions {
		l.label[i.offset] = len(code)
		code = append(code, i.before...)
		own := len(code)
		l.own[i.offset], code = own, append(append(code, i.op), i.operands...)
		if i.op == opLookupSwitch {
			code = append(code, make([]byte, padding(len(code)))...)
			code = appendU4(appendU4(code, l.label[i.targets[0]]-own), len(i.keys))
			for n, key := range i.keys {
				code = appendU4(appendU4(code, key), l.label[i.targets[n+1]]-own)
			}
		} else if len(i.targets) > 0 {
			jump := l.label[i.targets[0]] - own
			code, fits = appendU2(code, jump), fits && jump == int(int16(jump))
		}
		code = append(code, i.after...)
	}
	l.label[b.length] = len(code)
	return code, fits && len(code) <= math.MaxUint16
}

// appendOp appends an instruction whose operand takes two bytes.
func appendOp(dst []byte, op byte, operand int) []byte { return appendU2(append(dst, op), operand) }
