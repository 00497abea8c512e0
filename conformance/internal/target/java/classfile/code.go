package classfile

import "math"

// The instructions that are more than copied.
const (
	opSipush       = 0x11
	opIinc         = 0x84
	opIfEq         = 0x99
	opIfACmpNe     = 0xa6
	opGoto         = 0xa7
	opTableSwitch  = 0xaa
	opLookupSwitch = 0xab
	opInvokeStatic = 0xb8
	opWide         = 0xc4
	opIfNull       = 0xc6
	opIfNonNull    = 0xc7
)

// operandBytes gives the length of each instruction's operands, sixteen opcodes a string. It ends before goto_w,
// which only a method too long for probes has.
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

// A layout maps a method's old offsets to new ones.
type layout struct {
	// label is where a jump to an instruction lands, which is before its probes, and own where it stands itself.
	label, own map[int]int
}

// rewrite returns a Code attribute with probes added, and false if that cannot be done.
func (c *class) rewrite(data []byte, method Probe) (out []byte, probes []Probe, ok bool) {
	in := &reader{data: data}
	stack, locals, code := in.number(2), in.number(2), in.take(in.number(4))
	handlers, attributes := in.take(8*in.number(2)), readAttributes(in)
	lines := map[int]int{}
	for _, a := range attributes {
		if c.text(a.name) == "LineNumberTable" {
			readLines(a.data, lines)
		}
	}
	instructions, ok := decode(code)
	if !ok || in.short {
		return nil, nil, false
	}
	probes = c.addProbes(instructions, lines, method)
	l := layout{map[int]int{}, map[int]int{}}
	l.assemble(instructions, len(code)) // the first pass finds the offsets, and the second uses them
	code = l.assemble(instructions, len(code))
	if len(code) > math.MaxInt16 || c.first+len(c.probes)+len(probes) > maxProbes {
		return nil, nil, false
	}

	var kept []attribute // the others name offsets too, and the JVM runs without them
	for _, a := range attributes {
		switch c.text(a.name) {
		case "LineNumberTable":
			kept = append(kept, attribute{a.name, l.moveLines(a.data)})
		case "StackMapTable":
			kept = append(kept, attribute{a.name, l.moveFrames(a.data)})
		}
	}
	out = append(appendU4(appendU2(nil, stack+1, locals), len(code)), code...)
	return appendAttributes(append(out, l.moveHandlers(handlers)...), kept), probes, true
}

// addProbes puts a probe at the start of each line, and two around each conditional jump: the first counts
// the jump as taken, and the second, which runs if it was not, corrects that.
func (c *class) addProbes(instructions []instruction, lines map[int]int, p Probe) (probes []Probe) {
	call := func(dst []byte, method int) []byte {
		dst = appendU2(append(dst, opSipush), c.first+len(c.probes)+len(probes))
		return appendU2(append(dst, opInvokeStatic), method)
	}
	for n := range instructions {
		i := &instructions[n]
		if line := lines[i.offset]; line > 0 {
			p.Line, p.Branch = line, false
			i.before = call(i.before, c.hit)
			probes = append(probes, p)
		}
		if i.conditional() && p.Line > 0 {
			p.Branch = true
			i.before, i.after = call(i.before, c.hit), call(nil, c.fall)
			probes = append(probes, p, p)
		}
	}
	return probes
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
func (l layout) assemble(instructions []instruction, oldLength int) (code []byte) {
	for _, i := range instructions {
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
			code = appendU2(code, l.label[i.targets[0]]-own)
		}
		code = append(code, i.after...)
	}
	l.label[oldLength] = len(code)
	return code
}
