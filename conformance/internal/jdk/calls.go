package jdk

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
)

// Calls returns, for each method of the classes under classDir, the methods of those classes that it calls directly,
// in order. Names look like "Maze.move" and "Gun.<init>/3"; overloads of a method share a name. What a lambda or an
// anonymous class calls counts for the method that holds it. A virtual call reaches every override, turning an object
// into text reaches every toString, and an inherited method calls the one that it inherits.
func Calls(classDir string) (map[string][]string, error) {
	files, err := readAll(os.DirFS(classDir), ".class")
	if err != nil {
		return nil, err
	}
	g := graph{classes: hierarchy{}, below: map[string][]*class{}}
	for _, f := range files {
		c, err := parseClass([]byte(f.text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.path, err)
		}
		g.classes[c.name] = c
	}
	for name, c := range g.classes {
		for _, ancestor := range append(g.classes.ancestors(name)[1:], "java.lang.Object") {
			g.below[ancestor] = append(g.below[ancestor], c)
		}
	}
	edges := map[string]map[string]bool{}
	for _, c := range g.classes {
		if !c.local {
			g.addClass(edges, c)
		}
	}
	calls := map[string][]string{}
	for from, to := range edges {
		if delete(to, from); len(to) > 0 {
			calls[from] = slices.Sorted(maps.Keys(to))
		}
	}
	return calls, nil
}

type graph struct {
	classes hierarchy
	below   map[string][]*class // by the name of a type, all that extend or implement it
}

// node is a method of a class.
type node struct {
	class  *class
	method *method
}

// call is a method as an instruction names it.
type call struct {
	owner, name, descriptor string
	virtual                 bool
}

func (g graph) addClass(edges map[string]map[string]bool, c *class) {
	for _, ancestor := range g.classes.ancestors(c.name) {
		owner := g.classes[ancestor]
		if owner == nil {
			continue
		}
		for i := range owner.methods {
			n := node{owner, &owner.methods[i]}
			switch m := n.method; {
			case n.hidden():
			case owner == c:
				g.follow(n, map[node]bool{}, func(to node) { addTo(edges, n.String(), to.String()) })
			case m.name[0] != '<' && m.flags&accPrivate == 0 && g.resolve(call{c.name, m.name, m.descriptor, false}) == n:
				addTo(edges, node{c, m}.String(), n.String())
			}
		}
	}
}

// follow reports each method that n calls, looking through those that have no name in the source.
func (g graph) follow(n node, seen map[node]bool, report func(node)) {
	if seen[n] {
		return
	}
	seen[n] = true
	for _, c := range n.class.calls(n.method.code) {
		for _, to := range g.targets(c) {
			if to.hidden() {
				g.follow(to, seen, report)
			} else {
				report(to)
			}
		}
	}
}

func (g graph) targets(c call) []node {
	if strings.HasPrefix(c.owner, "java.") && strings.HasPrefix(c.descriptor, "(Ljava/lang/Object;)") &&
		slices.Contains([]string{"append", "valueOf", "toString", "print", "println"}, c.name) {
		c = call{"java.lang.Object", "toString", "()Ljava/lang/String;", true}
	}
	var found []node
	if owner := g.classes[c.owner]; owner != nil && owner.local && c.name == "<init>" {
		for i := range owner.methods {
			found = append(found, node{owner, &owner.methods[i]})
		}
		return found
	}
	if n := g.resolve(c); n.class != nil {
		found = append(found, n)
		c.virtual = c.virtual && n.method.flags&(accPrivate|accStatic) == 0
	}
	for _, sub := range g.below[c.owner] {
		if n := g.resolve(call{sub.name, c.name, c.descriptor, false}); c.virtual && n.class != nil {
			found = append(found, n)
		}
	}
	return found
}

// resolve finds the declaration that a call names, or else returns the zero node.
func (g graph) resolve(c call) node {
	for _, name := range g.classes.ancestors(c.owner) {
		if owner := g.classes[name]; owner != nil {
			for i, m := range owner.methods {
				if m.name == c.name && m.descriptor == c.descriptor {
					return node{owner, &owner.methods[i]}
				}
			}
		}
	}
	return node{}
}

func (n node) hidden() bool {
	return n.class.local || n.method.flags&accSynthetic != 0 || n.method.name == ""
}

func (n node) String() string {
	name := n.class.name[strings.LastIndexAny(n.class.name, ".$")+1:] + "." + n.method.name
	if n.method.name != "<init>" {
		return name
	}
	arity := 0
	parameters, _, _ := strings.Cut(strings.TrimPrefix(n.method.descriptor, "("), ")")
	for i := 0; i < len(parameters); i++ {
		arity += flag(parameters[i] != '[')
		if parameters[i] == 'L' {
			i += strings.IndexByte(parameters[i:]+";", ';')
		}
	}
	return fmt.Sprintf("%s/%d", name, arity)
}

// Instructions that need more than skipping.
const (
	opIinc            = 0x84
	opTableSwitch     = 0xaa
	opLookupSwitch    = 0xab
	opInvokeVirtual   = 0xb6
	opInvokeInterface = 0xb9
	opInvokeDynamic   = 0xba
	opWide            = 0xc4
)

// operandBytes gives the length of each instruction's operands, sixteen opcodes a line.
const operandBytes = "0000000000000000" + "1212211111000000" + "0000000000000000" + "0000001111100000" +
	"0000000000000000" + "0000000000000000" + "0000000000000000" + "0000000000000000" +
	"0000200000000000" + "0000000002222222" + "2222222221000000" + "0022222224421200" + "2200032244"

// calls lists the calls in a method's code, with the methods that its lambdas and method references stand for.
func (c *class) calls(code []byte) []call {
	var found []call
	add := func(index int, virtual bool) {
		if ref := c.at(index); ref.tag == tagMethod || ref.tag == tagInterface {
			signature := c.at(ref.b)
			found = append(found, call{c.className(ref.a), c.at(signature.a).text, c.at(signature.b).text, virtual})
		}
	}
	for in := (&cursor{data: code}); len(in.data) > 0; {
		switch op := in.number(1); {
		case op == opTableSwitch || op == opLookupSwitch:
			in.take((4-(len(code)-len(in.data))%4)%4 + 4)
			if first := int(int32(in.number(4))); op == opLookupSwitch {
				in.take(8 * first)
			} else {
				in.take(4 * (int(int32(in.number(4))) - first + 1))
			}
		case op == opWide:
			in.take(2 + 2*flag(in.number(1) == opIinc))
		case op == opInvokeDynamic:
			if site := c.at(in.number(2)).a; site < len(c.bootstraps) {
				for _, arg := range c.bootstraps[site] {
					const virtualHandle, interfaceHandle = 5, 9
					if handle := c.at(arg); handle.tag == tagMethodHandle {
						add(handle.b, handle.a == virtualHandle || handle.a == interfaceHandle)
					}
				}
			}
			in.take(2)
		case op >= opInvokeVirtual && op <= opInvokeInterface:
			add(in.number(2), op == opInvokeVirtual || op == opInvokeInterface)
			in.take(2 * flag(op == opInvokeInterface))
		case op < len(operandBytes):
			in.take(int(operandBytes[op] - '0'))
		}
	}
	return found
}
