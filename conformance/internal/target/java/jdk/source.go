package jdk

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
)

// source is what can be told of a Java file without compiling it.
type source struct {
	path       string // relative to the submission, with slashes
	text       string
	sent       string // what is compiled: the text, less any methods that were removed
	pkg        string
	imports    []mention
	qualified  []mention       // other dotted names, some of which are classes
	types      []declaration   // nested ones too
	words      map[string]bool // every name in it
	size       int             // in tokens
	support    bool            // supplied by the assignment
	repairable bool            // its methods may be left out, though it is supplied
	notUTF8    bool
	// compact says that its methods stand outside any class, so that the file is a class of its own name.
	compact bool
	// main is the type that has a main method, and readsInput says that the file names standard input.
	main       string
	readsInput bool
	// bodies holds each method's tokens, space-separated, by a name such as "Gun.move/0".
	bodies map[string]string
}

// compactVersion is the version of Java that brought compact source files.
const compactVersion = 25

// mention is a dotted name. For an import, start and end enclose the whole statement.
type mention struct {
	name       string
	start, end int
}

type declaration struct {
	name     string
	supers   []string // as written
	nested   bool
	public   bool
	concrete bool
}

func parseSource(name, text string) *source {
	s := &source{path: name, text: text, sent: text, bodies: map[string]string{}, words: map[string]bool{}}
	tokens := javalex.Tokens(text)
	s.size = len(tokens)
	depth, statement, body := 0, 0, false
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		switch {
		case t.Text == "{":
			depth, statement, body = depth+1, i+1, true
		case t.Text == "}":
			depth, statement = max(depth-1, 0), i+1
		case t.Text == ";":
			statement = i + 1
		case !t.Word:
		case t.Text == "package" && depth == 0 && s.pkg == "":
			s.pkg, i = dotted(tokens, i+1)
		case t.Text == "import" && depth == 0:
			i = s.readImport(tokens, i)
		case javalex.Declares(tokens, i):
			s.types = append(s.types, readDeclaration(tokens[statement:i], tokens[i:], depth > 0))
		case at(tokens, i+1) == "." && at(tokens, i-1) != ".":
			full, last := dotted(tokens, i)
			s.qualified = append(s.qualified, mention{full, t.Start, tokens[last].End})
		}
	}
	for _, t := range tokens {
		if t.Word {
			s.words[t.Text] = true
		}
	}
	s.readMethods(tokens)
	if len(s.topLevel()) == 0 && body {
		// It is too broken to declare anything, so it stands for the class of its name, and the compiler says why.
		s.types = append(s.types, declaration{name: stem(name)})
	}
	return s
}

func (s *source) readMethods(tokens []javalex.Token) {
	s.readsInput = javalex.Contains(tokens, "System", ".", "in") || s.words["readln"]
	for _, m := range javalex.Methods(tokens) {
		texts := make([]string, len(m.Body))
		for i, t := range m.Body {
			texts[i] = t.Text
		}
		s.bodies[fmt.Sprintf("%s.%s/%d", m.Class, m.Name, m.Arity)] = strings.Join(texts, " ")
		if javalex.Contains(m.Head, "void", "main", "(") && s.main == "" {
			s.main, s.compact = cmp.Or(m.Class, stem(s.path)), m.Class == ""
		}
	}
	// A class of the file's name shows that it is no compact file, but one with a brace too many.
	s.compact = s.compact && !slices.Contains(s.topLevel(), s.main)
	if s.compact {
		for i := range s.types {
			s.types[i].nested = true
		}
		s.types = append(s.types, declaration{name: s.main})
	}
}

func at(tokens []javalex.Token, i int) string {
	if i < 0 || i >= len(tokens) {
		return ""
	}
	return tokens[i].Text
}

// dotted reads a name such as a.b.C or a.b.* from tokens[i], and returns the index of its last token.
func dotted(tokens []javalex.Token, i int) (name string, last int) {
	if i >= len(tokens) || !tokens[i].Word {
		return "", i - 1
	}
	parts := []string{tokens[i].Text}
	for at(tokens, i+1) == "." && i+2 < len(tokens) && (tokens[i+2].Word || tokens[i+2].Text == "*") {
		i += 2
		parts = append(parts, tokens[i].Text)
	}
	return strings.Join(parts, "."), i
}

func (s *source) readImport(tokens []javalex.Token, i int) (last int) {
	first := i + 1
	if at(tokens, first) == "static" || at(tokens, first) == "module" && at(tokens, first+1) != "." {
		first++
	}
	name, last := dotted(tokens, first)
	if name != "" && at(tokens, last+1) == ";" {
		s.imports = append(s.imports, mention{name, tokens[i].Start, tokens[last+1].End})
	}
	return last
}

// readDeclaration reads a type's head, from its keyword in head[0] to its opening brace.
func readDeclaration(modifiers, head []javalex.Token, nested bool) declaration {
	const longestHead = 500 // tokens; keeps a file of nothing but heads from taking quadratic time
	modifiers, head = modifiers[max(0, len(modifiers)-longestHead):], head[:min(len(head), longestHead)]
	has := func(word string) bool {
		return slices.ContainsFunc(modifiers, func(t javalex.Token) bool { return t.Text == word })
	}
	d := declaration{name: head[1].Text, nested: nested, public: has("public"),
		concrete: head[0].Text != "interface" && !has("abstract")}
	brackets, listing := 0, false
	for i := 2; i < len(head) && head[i].Text != "{" && head[i].Text != "permits"; i++ {
		switch t := head[i]; {
		case t.Text == "<" || t.Text == "(":
			brackets++
		case t.Text == ">" || t.Text == ")":
			brackets--
		case brackets > 0 || !t.Word:
		case t.Text == "extends" || t.Text == "implements":
			listing = true
		case listing:
			var name string
			name, i = dotted(head, i)
			d.supers = append(d.supers, name)
		}
	}
	return d
}

// topLevel returns the simple names of the top-level types.
func (s *source) topLevel() []string {
	var names []string
	for _, d := range s.types {
		if !d.nested && !slices.Contains(names, d.name) {
			names = append(names, d.name)
		}
	}
	return names
}

// primary returns the type that the file exists for: the one of its name, or else the public one, or else the first.
func (s *source) primary() string {
	names := s.topLevel()
	if name := stem(s.path); slices.Contains(names, name) || len(names) == 0 {
		return name
	}
	for _, d := range s.types {
		if d.public && !d.nested {
			return d.name
		}
	}
	return names[0]
}

// qualify returns the binary name of a top-level type of this file.
func (s *source) qualify(name string) string {
	if s.pkg == "" {
		return name
	}
	return s.pkg + "." + name
}

// uses reports whether the file imports from one of the packages.
func (s *source) uses(packages ...string) bool {
	return slices.ContainsFunc(s.imports, func(m mention) bool { return within(m.name, packages) })
}

func (s *source) isTest() bool { return s.uses("org.junit", "junit", "org.testng") }

func (s *source) line(m mention) int { return 1 + strings.Count(s.text[:m.start], "\n") }

// within reports whether a dotted name is one of the prefixes or lies under one.
func within(name string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool {
		rest, ok := strings.CutPrefix(name, strings.TrimRight(p, ".*"))
		return ok && (rest == "" || rest[0] == '.')
	})
}

// stem returns the class name that a file's name starts with: "Maze" for "src/Maze (1).java".
func stem(file string) string {
	name, _ := javalex.LeadingWord(path.Base(file))
	return name
}

// simple returns the last part of a dotted name.
func simple(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }
