package classfile

import (
	"slices"
)

const (
	initializerName = "<clinit>"
	initHook        = "trenta/InitHook"
)

// HookInitializer makes a class with static state tell the adapter when its static initialiser begins and ends.
func (c *Class) HookInitializer() {
	if !slices.ContainsFunc(c.Fields, c.isStaticState) {
		return
	}
	c.edit(c.initializer(), func(b *body) bool {
		call := func(name string) []byte {
			return c.appendCall(appendOp(nil, opLdcW, c.this), initHook, name, "(Ljava/lang/Class;)V")
		}
		b.stack, b.prologue = b.stack+1, call("initializing")
		for n, i := range b.instructions {
			if i.op == opReturn {
				b.instructions[n].before = call("initialized")
			}
		}
		return true
	})
}

// isStaticState reports whether a field is static, and more than a constant that the compiler has worked out.
func (c *Class) isStaticState(f Member) bool {
	return f.Flags&(Static|Synthetic) == Static && c.attribute(f.attributes, "ConstantValue").name == 0
}

// initializer returns the static initialiser, after adding an empty one if there is none.
func (c *Class) initializer() *Member {
	if i := slices.IndexFunc(c.Methods, func(m Member) bool { return m.Name == initializerName }); i >= 0 {
		return &c.Methods[i]
	}
	// It needs no stack and no variables, and has one instruction, no handlers and no attributes.
	code := appendU2(append(appendU4(appendU2(nil, 0, 0), 1), opReturn), 0, 0)
	c.Methods = append(c.Methods, Member{Name: initializerName, Flags: Static, Type: "void",
		name: c.addText(initializerName), descriptor: c.addText("()V"), attributes: []attribute{{c.addText("Code"), code}}})
	return &c.Methods[len(c.Methods)-1]
}
