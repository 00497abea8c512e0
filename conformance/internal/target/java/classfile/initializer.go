package classfile

import (
	"maps"
	"slices"
)

const (
	initializerName = "<clinit>"
	initHook        = "trenta/InitHook"
)

// HookInitializer makes a class with static state tell the adapter when its static initialiser ends.
func (c *Class) HookInitializer() {
	if !slices.ContainsFunc(c.Fields, isStaticState) {
		return
	}
	c.edit(c.initializer(), func(b *body) bool {
		b.stack++
		for n, i := range b.instructions {
			if i.op == opReturn {
				b.instructions[n].before = c.appendCall(appendOp(nil, opLdcW, c.this), initHook, "initialized", "(Ljava/lang/Class;)V")
			}
		}
		return true
	})
}

// isStaticState reports whether a field is static, and more than a constant.
func isStaticState(f Member) bool {
	immutable := f.Type == "java.lang.String" || slices.Contains(slices.Collect(maps.Values(primitives)), f.Type)
	return f.Flags&(Static|Synthetic) == Static && (f.Flags&Final == 0 || !immutable)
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
