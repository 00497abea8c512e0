package classfile

import (
	"slices"
	"strings"
)

// The adapter's package whose classes replace the library's sources of chance, and the class with the static methods.
const (
	randomPackage = "trenta/random/"
	randomSource  = randomPackage + "Source"
)

// seededMethods maps static methods of the library to the descriptors of their namesakes in randomSource.
var seededMethods = map[Reference]string{
	{"java.lang.Math", "random", "()D"}:                         "()D",
	{"java.lang.StrictMath", "random", "()D"}:                   "()D",
	{"java.util.Collections", "shuffle", "(Ljava/util/List;)V"}: "(Ljava/util/List;)V",
	{"java.util.UUID", "randomUUID", "()Ljava/util/UUID;"}:      "()Ljava/util/UUID;",

	{"java.util.random.RandomGenerator", "getDefault", "()Ljava/util/random/RandomGenerator;"}: "()L" + randomPackage + "Random;",
}

// seededClasses maps classes of the library to the subclasses that are made in their place.
var seededClasses = map[string]string{
	"java.util.Random":           randomPackage + "Random",
	"java.security.SecureRandom": randomPackage + "SecureRandom",
}

var splittable = Reference{"java.util.SplittableRandom", "<init>", "()V"}

// SeedRandom makes the class draw from the adapter's stream every random number that it does not seed itself.
func (c *Class) SeedRandom() {
	makesGenerator := false
	for i, k := range slices.Clone(c.constants) {
		switch k.tag {
		case tagUTF8: // this class cannot be extended, so every mention of it changes
			c.constants[i].data = strings.ReplaceAll(k.data, "java/util/concurrent/ThreadLocalRandom", randomPackage+"ThreadLocalRandom")
		case tagMethod, tagInterfaceMethod:
			r := c.reference(i)
			if descriptor := seededMethods[r]; descriptor != "" {
				seeded := c.at(c.addMethod(randomSource, r.Name, descriptor))
				c.constants[i] = seeded
			}
			makesGenerator = makesGenerator || seededClasses[r.Class] != "" || r == splittable
		case tagMethodHandle: // as in Random::new
			c.constants[i].data = string(appendU2([]byte(k.data[:1]), c.seededConstructor(c.handled(i))))
		}
	}
	c.supers[0] = c.seededClass(c.supers[0])
	for i := 0; i < len(c.Methods) && makesGenerator; i++ {
		c.edit(&c.Methods[i], c.seedGenerators)
	}
}

// seededClass returns the constant that replaces a class, which may be the same one.
func (c *Class) seededClass(index int) int {
	if seeded := seededClasses[c.className(index)]; seeded != "" {
		return c.addClass(seeded)
	}
	return index
}

// seededConstructor returns the constant that replaces a method, which may be the same one.
func (c *Class) seededConstructor(index int) int {
	if r := c.reference(index); r.Name == "<init>" && seededClasses[r.Class] != "" {
		return c.addMethod(seededClasses[r.Class], r.Name, r.Descriptor)
	}
	return index
}

func (c *Class) seedGenerators(b *body) bool {
	for n := range b.instructions {
		i := &b.instructions[n]
		switch {
		case i.op == opNew:
			i.operands = appendU2(nil, c.seededClass(i.constant()))
		case i.op == opInvokeSpecial && c.reference(i.constant()) == splittable:
			i.before = c.appendCall(nil, randomSource, "nextSeed", "()J")
			i.operands, b.stack = appendU2(nil, c.addMethod("java/util/SplittableRandom", "<init>", "(J)V")), b.stack+2
		case i.op == opInvokeSpecial:
			i.operands = appendU2(nil, c.seededConstructor(i.constant()))
		case n+1 < len(b.instructions) && c.readsClock(i) && c.takesSeed(&b.instructions[n+1]):
			i.operands = appendU2(nil, c.addMethod(randomSource, "clock", "()J"))
		}
	}
	return true
}

func (c *Class) readsClock(i *instruction) bool {
	r := c.reference(i.constant())
	return i.op == opInvokeStatic && r.Class == "java.lang.System" && r.Descriptor == "()J"
}

func (c *Class) takesSeed(i *instruction) bool {
	r := c.reference(i.constant())
	return (i.op == opInvokeSpecial || i.op == opInvokeVirtual) && r.Class == "java.util.Random" && r.Descriptor == "(J)V"
}
