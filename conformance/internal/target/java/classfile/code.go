package classfile

import (
	"math"
	"slices"
)

// The instructions that are more than copied.
const (
	opSipush       = 0x11
	opLdcW         = 0x13
	opIinc         = 0x84
	opIfEq         = 0x99
	opIfACmpNe     = 0xa6
	opGoto         = 0xa7
	opTableSwitch  = 0xaa
	opLookupSwitch = 0xab
	opReturn       = 0xb1
	opInvokeStatic = 0xb8
	opWide         = 0xc4
	opIfNull       = 0xc6
	opIfNonNull    = 0xc7
)

// operandBytes gives the length of each instruction's operands, sixteen opcodes a string. It ends before goto_w,
// which only a method too long to edit has.
const operandBytes = "0000000000000000" + "1212211111000000" + "0000000000000000" + "0000001111100000" +
	"0000000000000000" + "0000000000000000" + "0000000000000000" + "0000000000000000" +
	"0000200000000000" + "0000000002222222" + "2222222221000000" + "0022222224421200" + "22000322"

// An instruction is one of a method's own, with the code that goes around it.
type instruction struct {
	offset int
	op     byte
	// operands holds those of an instruction that does not jump.
	operands []byte
	// targets holds the offsets that it can jump to. Those of a switch are the default, then one for each key.
	targets, keys []int
	before, after []byte
}

func (i *instruction) conditional() bool {
	return i.op >= opIfEq && i.op <= opIfACmpNe || i.op == opIfNull || i.op == opIfNonNull
}

// A body is a method's code while it is being edited.
type body struct {
	// stack is the most that the operand stack holds.
	stack        int
	instructions []instruction
	// lines maps the offset at which a line starts to its number.
	lines map[int]int
	// prologue runs once, before the first instruction. No jump of the method lands in it.
	prologue []byte
}

// A layout maps a method's old offsets to new ones.
type layout struct {
	// label is where a jump to an instruction lands, which is before the code around it, and own where it stands itself.
	label, own map[int]int
}

// edit changes a method's code, and reports whether it did. The method stays as it is if change returns false,
// or if it would grow past the limits of the format.
func (c *Class) edit(m *Member, change func(*body) bool) bool {
	at := slices.IndexFunc(m.attributes, func(a attribute) bool { return c.text(a.name) == "Code" })
	if at < 0 {
		return false
	}
	in := &reader{data: m.attributes[at].data}
	stack, locals, old := in.number(2), in.number(2), in.take(in.number(4))
	handlers, attributes := in.take(8*in.number(2)), readAttributes(in)
	instructions, ok := decode(old)
	b := &body{stack: stack, instructions: instructions, lines: map[int]int{}}
	lines, frames := c.joinTables(attributes, "LineNumberTable"), c.joinTables(attributes, "StackMapTable")
	readLines(lines, b.lines)
	if !ok || in.short || !change(b) {
		return false
	}
	l := layout{map[int]int{}, map[int]int{}}
	l.assemble(b, len(old)) // the first pass finds the offsets, and the second uses them
	code, fits := l.assemble(b, len(old))
	if !fits {
		return false
	}
	// The other attributes name offsets too, and the JVM runs without them.
	attributes = []attribute{{c.addText("LineNumberTable"), l.moveLines(lines)}, {c.addText("StackMapTable"), l.moveFrames(frames)}}
	out := append(appendU4(appendU2(nil, b.stack, locals), len(code)), code...)
	m.attributes[at].data = appendAttributes(append(out, l.moveHandlers(handlers)...), attributes)
	return true
}

func decode(code []byte) (instructions []instruction, ok bool) {
	in := &reader{data: code}
	for in.at < len(code) {
		i := instruction{offset: in.at, op: code[in.at]}
		in.take(1)
		switch {
		case int(i.op) >= len(operandBytes):
			return nil, false
		case i.op == opTableSwitch || i.op == opLookupSwitch:
			i.readSwitch(in)
		case i.op == opGoto || i.conditional():
			i.targets = []int{i.offset + int(int16(in.number(2)))}
		case i.op == opWide && in.at < len(code) && code[in.at] == opIinc:
			i.operands = in.take(5)
		case i.op == opWide:
			i.operands = in.take(3)
		default:
			i.operands = in.take(int(operandBytes[i.op] - '0'))
		}
		instructions = append(instructions, i)
	}
	return instructions, !in.short
}

// padding returns the bytes that a switch skips at an offset, so that its operands are aligned.
func padding(offset int) int { return -offset & 3 }

// readSwitch reads either kind of switch as a lookupswitch.
func (i *instruction) readSwitch(in *reader) {
	in.take(padding(in.at))
	i.targets = []int{i.offset + in.signed4()}
	if i.op == opTableSwitch {
		for key, last := in.signed4(), in.signed4(); key <= last && !in.short; key++ {
			i.keys, i.targets = append(i.keys, key), append(i.targets, i.offset+in.signed4())
		}
	} else {
		for n := in.signed4(); n > 0 && !in.short; n-- {
			i.keys = append(i.keys, in.signed4())
			i.targets = append(i.targets, i.offset+in.signed4())
		}
	}
	i.op = opLookupSwitch
}

// assemble writes the instructions with the offsets that the layout has, and notes the offsets that they got.
// It also reports whether the code and its jumps are short enough.
func (l layout) assemble(b *body, oldLength int) (code []byte, fits bool) {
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
	l.label[oldLength] = len(code)
	return code, fits && len(code) <= math.MaxUint16
}

// appendOp appends an instruction whose operand takes two bytes.
func appendOp(dst []byte, op byte, operand int) []byte { return appendU2(append(dst, op), operand) }
