package classfile

// Reference returns the name by which code uses one of the class's members.
func (c *Class) Reference(m *Member) Reference {
	return Reference{c.Name, m.Name, c.text(m.descriptor)}
}

// Uses returns the methods that a method calls or makes into lambdas, and the static fields that it reads or sets.
// It returns false if the method has code that cannot be read.
func (c *Class) Uses(m *Member) (methods, fields []Reference, ok bool) {
	b := c.readBody(m)
	if b == nil {
		return nil, nil, m.Flags&Abstract != 0
	}
	for _, i := range b.instructions {
		switch {
		case i.op == opGetStatic || i.op == opPutStatic:
			fields = append(fields, c.reference(i.constant()))
		case i.op >= opInvokeVirtual && i.op <= opInvokeInterface:
			methods = append(methods, c.reference(i.constant()))
		case i.op == opInvokeDynamic:
			methods = append(methods, c.bootstrapArguments(c.part(i.constant(), 0))...)
		}
	}
	return methods, fields, true
}

// bootstrapArguments returns the methods that the nth bootstrap method is given, such as the body of a lambda.
func (c *Class) bootstrapArguments(n int) (methods []Reference) {
	in := &reader{data: c.attribute(c.attributes, "BootstrapMethods").data}
	in.take(2) // their number
	for range n {
		in.take(2)
		in.take(2 * in.number(2))
	}
	in.take(2)
	for range in.number(2) {
		if argument := in.number(2); c.at(argument).tag == tagMethodHandle {
			methods = append(methods, c.reference(c.handled(argument)))
		}
	}
	return methods
}
