package classfile

import "strings"

const (
	standIns    = "trenta/StandIns"
	objectArray = "[Ljava/lang/Object;"
)

// A primitive says how code handles a primitive type.
type primitive struct {
	code, box string
	// kind is what the opcodes that load and return it add to those for an int.
	kind byte
	// slots is the number of variables that it fills.
	slots int
}

var primitiveTypes = map[string]primitive{
	"boolean": {"Z", "java/lang/Boolean", 0, 1},
	"byte":    {"B", "java/lang/Byte", 0, 1},
	"char":    {"C", "java/lang/Character", 0, 1},
	"short":   {"S", "java/lang/Short", 0, 1},
	"int":     {"I", "java/lang/Integer", 0, 1},
	"long":    {"J", "java/lang/Long", 1, 2},
	"float":   {"F", "java/lang/Float", 2, 1},
	"double":  {"D", "java/lang/Double", 3, 2},
}

// referenceKind is the kind of all other types.
const referenceKind = 4

// AddStandIn makes a static method begin by asking the adapter for an answer, under the given number:
//
//	Object[] answer = StandIns.ask(number, new Object[] {arguments...});
//	if (answer != null) return (Type) answer[0];
func (c *Class) AddStandIn(m *Member, number int) {
	c.edit(m, func(b *body) bool {
		code := c.appendArguments(appendOp(nil, opSipush, number), m.Params)
		code = append(c.appendCall(code, standIns, "ask", "(I"+objectArray+")"+objectArray), opDup)
		answered := c.appendReturn([]byte{opIconst0, opAALoad}, m)
		const jumpBytes, prologueStack = 3, 6
		code = append(appendOp(code, opIfNull, jumpBytes+len(answered)), answered...)
		b.prologue, b.landing, b.stack = append(code, opPop), true, max(b.stack, prologueStack)
		return true
	})
}

// appendArguments appends code that makes an array of a static method's arguments.
func (c *Class) appendArguments(code []byte, params []string) []byte {
	code = appendOp(appendOp(code, opSipush, len(params)), opANewArray, c.addClass("java/lang/Object"))
	slot := 0
	for i, param := range params {
		code = appendOp(append(code, opDup), opSipush, i)
		if p, isPrimitive := primitiveTypes[param]; isPrimitive {
			code = c.appendCall(append(code, opILoad+p.kind, byte(slot)), p.box, "valueOf", "("+p.code+")L"+p.box+";")
			slot += p.slots
		} else {
			code = append(code, opILoad+referenceKind, byte(slot))
			slot++
		}
		code = append(code, opAAStore)
	}
	return code
}

// appendReturn appends code that returns the object on the stack as a method's result.
func (c *Class) appendReturn(code []byte, m *Member) []byte {
	if m.Type == "void" {
		return append(code, opReturn)
	}
	if p, isPrimitive := primitiveTypes[m.Type]; isPrimitive {
		code = appendOp(code, opCheckCast, c.addClass(p.box))
		return append(appendOp(code, opInvokeVirtual, c.addMethod(p.box, m.Type+"Value", "()"+p.code)), opIReturn+p.kind)
	}
	_, class, _ := strings.Cut(c.at(m.descriptor).data, ")")
	if name, isClass := strings.CutPrefix(class, "L"); isClass { // an array's name is its descriptor
		class = strings.TrimSuffix(name, ";")
	}
	return append(appendOp(code, opCheckCast, c.addClass(class)), opIReturn+referenceKind)
}
