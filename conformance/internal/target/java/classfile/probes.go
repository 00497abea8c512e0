package classfile

import "math"

// counter is the class whose static methods the probes call, each with a probe's number.
// Its hit counts one for that probe, and its fall moves one from that probe to the next.
const counter = "trenta/LineCounter"

// maxProbes is the number of probes that the instruction sipush can name.
const maxProbes = math.MaxInt16

// A Probe is a place in a method: the start of a line, or one of the two ways out of a conditional jump.
type Probe struct {
	// Method is "<init>" for a constructor.
	Method string
	Arity  int
	Line   int
	Branch bool
}

// AddProbes makes the class report which lines it runs, and returns the probes, which are numbered from first on.
func (c *Class) AddProbes(first int) (probes []Probe) {
	for i := range c.Methods {
		m, next := &c.Methods[i], first+len(probes)
		var added []Probe
		edited := c.edit(m, func(b *body) bool {
			added = c.addProbes(b, next, Probe{Method: m.Name, Arity: len(m.Params)})
			return m.Flags&Bridge == 0 && next+len(added) <= maxProbes
		})
		if edited {
			probes = append(probes, added...)
		}
	}
	return probes
}

// addProbes puts a probe at the start of each line, and two around each conditional jump: the first counts
// the jump as taken, and the second, which runs if it was not, corrects that.
func (c *Class) addProbes(b *body, first int, p Probe) (probes []Probe) {
	call := func(dst []byte, method string) []byte {
		return c.appendCall(appendOp(dst, opSipush, first+len(probes)), counter, method, "(I)V")
	}
	b.stack++
	for n := range b.instructions {
		i := &b.instructions[n]
		if line := b.lines[i.offset]; line > 0 {
			p.Line, p.Branch = line, false
			i.before = call(i.before, "hit")
			probes = append(probes, p)
		}
		if i.conditional() && p.Line > 0 {
			p.Branch = true
			i.before, i.after = call(i.before, "hit"), call(nil, "fall")
			probes = append(probes, p, p)
		}
	}
	return probes
}
