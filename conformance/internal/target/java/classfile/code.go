package classfile

// The instructions that are more than copied.
const (
	opIconst0         = 0x03
	opSipush          = 0x11
	opLdcW            = 0x13
	opILoad           = 0x15
	opAALoad          = 0x32
	opAAStore         = 0x53
	opPop             = 0x57
	opDup             = 0x59
	opIinc            = 0x84
	opIfEq            = 0x99
	opIfACmpNe        = 0xa6
	opGoto            = 0xa7
	opTableSwitch     = 0xaa
	opLookupSwitch    = 0xab
	opIReturn         = 0xac
	opReturn          = 0xb1
	opGetStatic       = 0xb2
	opPutStatic       = 0xb3
	opInvokeVirtual   = 0xb6
	opInvokeSpecial   = 0xb7
	opInvokeStatic    = 0xb8
	opInvokeInterface = 0xb9
	opInvokeDynamic   = 0xba
	opNew             = 0xbb
	opANewArray       = 0xbd
	opCheckCast       = 0xc0
	opWide            = 0xc4
	opIfNull          = 0xc6
	opIfNonNull       = 0xc7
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

// constant returns the index that the instruction's operands start with.
func (i *instruction) constant() int { return (&reader{data: i.operands}).number(2) }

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
