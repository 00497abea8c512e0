package derive

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/trenta/trenta/conformance/internal/outline"
)

// A script is a case that is being written.
type script struct {
	*outline.Outline
	ranges
	// setUp has its lines before those that assert.
	setUp []string
	taken map[string]bool
	// nesting counts the constructors whose arguments are being drawn.
	nesting int
}

// maxNesting bounds the objects within objects, as in a linked list.
const maxNesting = 3

// keywords have a meaning of their own in a suite.
var keywords = []string{"", "result", "reference", "support", "new", "null", "config", "in", "or"}

// variable returns a name like the given one, which nothing else has.
func (s *script) variable(like string) string {
	letters := []rune(strings.TrimLeft(like, "_") + " ")
	letters[0] = unicode.ToLower(letters[0])
	like = strings.TrimSpace(string(letters))
	name := like
	for n := 1; ; n++ {
		if !s.taken[name] && !slices.Contains(slices.Concat(s.Reserved, keywords), name) {
			s.taken[name] = true
			return name
		}
		name = fmt.Sprint(cmp.Or(like, "arg"), n)
	}
}

// let names a drawn value.
func (s *script) let(like, code string) string {
	name := s.variable(like)
	if isBlank(code) {
		code += "  # say how to draw it, such as random(0, 9) or listOf(oneOf(\"a\", \"b\"), 0, 8)"
	}
	s.setUp = append(s.setUp, "let "+name+" = "+code)
	return name
}

func (s *script) constructors(class string) []*outline.Function {
	return slices.DeleteFunc(slices.Clone(s.Functions), func(f *outline.Function) bool { return !f.Constructor || f.Class != class || f.LeftOut != "" })
}

// object returns code that gives a new object.
func (s *script) object(class string) string {
	constructors := s.constructors(class)
	switch {
	case len(constructors) == 0:
		return blank
	case s.nesting == maxNesting:
		return "null"
	case s.Classes[class].Blank != "":
		return s.create("given", constructors[0])
	}
	s.nesting++
	defer func() { s.nesting-- }()
	return s.newCall(richest(constructors), "", true).String()
}

// richest returns the constructor that takes most arguments.
func richest(constructors []*outline.Function) *outline.Function {
	return slices.MaxFunc(constructors, func(f, g *outline.Function) int { return len(f.Params) - len(g.Params) })
}

// create adds the lines, in a role, that make an object or set the global variables up. It returns the object's name.
func (s *script) create(role string, constructor *outline.Function) string {
	self := s.variable(strings.Fields(constructor.Class)[0])
	call := s.newCall(constructor, self, false).String()
	if constructor.Result.Kind == outline.Object {
		call = self + " = " + call
	} else if blank := s.Classes[constructor.Class].Blank; blank != "" {
		s.setUp = append(s.setUp, "given "+self+" = "+blank)
	}
	s.setUp = append(s.setUp, role+" "+call)
	return self
}

// A call is one call of a function, with drawn arguments.
type call struct {
	*script
	clues
	f    *outline.Function
	self string
	// member says that it is a step among others on one object.
	member bool
	args   []string
	values []value
}

// newCall draws a function's arguments. Unless they are to be inline, and so drawn anew for each step, each gets a name.
func (s *script) newCall(f *outline.Function, self string, inline bool) *call {
	c := &call{script: s, clues: cluesOf(s.Outline, f), f: f, self: self, member: f.Class != "", args: make([]string, len(f.Params))}
	for _, other := range s.Functions { // what one method stores, another tests
		if c.member && other.Class == f.Class {
			more := cluesOf(s.Outline, other)
			c.numbers, c.words = distinct(slices.Concat(c.numbers, more.numbers)), distinct(slices.Concat(c.words, more.words))
		}
	}
	for i, p := range f.Params {
		c.values = append(c.values, value{Shape: p.Shape, name: p.Name, samples: samplesOf(f, i)})
	}
	c.drawSizes()
	for i, v := range c.values {
		switch {
		case c.args[i] != "":
		case v.Kind == outline.Self:
			c.args[i] = self
		case c.isOutput(v):
			c.args[i] = bufferFor(v)
		default:
			code := cmp.Or(c.place(v), c.draw(v))
			if c.args[i] = code; !inline && isData(v.Shape) || isBlank(code) {
				c.args[i] = s.let(v.name, code)
			}
		}
	}
	return c
}

// isData reports whether a value can be drawn without the submission's own classes.
func isData(s outline.Shape) bool {
	named := slices.ContainsFunc(s.Values, func(v string) bool { return strings.IndexFunc(v, unicode.IsLetter) == 0 })
	return s.Kind != outline.Object && !named && !slices.ContainsFunc(s.Parts, func(p outline.Shape) bool { return !isData(p) })
}

func (c *call) String() string { return c.with(c.args) }

// with writes the call with some arguments, or the first of them.
func (c *call) with(args []string) string {
	args = slices.Clone(args)
	for i := range args {
		if c.f.Params[i].Keyword {
			args[i] = c.f.Params[i].Name + "=" + args[i]
		}
	}
	return strings.NewReplacer("{self}", c.self, "{args}", strings.Join(args, ", ")).Replace(c.f.Call)
}

// bufferSize is the room that a function gets for a result.
const bufferSize = 128

var outputName = regexp.MustCompile(`(?i)^(out|dst|dest|res|buf)|(out|output|result|buffer)$`)

// isOutput reports whether an argument is only room for a result.
func (c *call) isOutput(v value) bool {
	return v.Counted && v.Writable && v.sizes == nil && outputName.MatchString(v.name)
}

func bufferFor(v value) string {
	if len(v.Parts) > 0 && v.Parts[0].Kind == outline.List {
		return fmt.Sprintf("buffer(%d, %d)", cmp.Or(v.Length, maxSide), cmp.Or(v.Parts[0].Length, maxSide))
	}
	return fmt.Sprintf("buffer(%d)", cmp.Or(v.Length, bufferSize))
}

// changed returns the places of the arguments through which the function gives a result.
func (c *call) changed() (places []int) {
	for i, v := range c.values {
		holds := v.Writable || !v.Counted && slices.Contains([]outline.Kind{outline.List, outline.Set, outline.Dict, outline.Object}, v.Kind)
		procedure := c.f.Result.Kind == outline.Void && !c.member && !c.Idioms.Prints.MatchString(c.all)
		if v.Kind != outline.Self && holds && (procedure || c.isOutput(v) || matches(c.own, changesPart, v.name) && !matches(c.own, rebinds, v.name)) {
			places = append(places, i)
		}
	}
	return places
}
