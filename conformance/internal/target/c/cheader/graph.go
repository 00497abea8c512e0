package cheader

import "regexp"

// A Graph has the names that each function and macro of some texts mentions.
// Under [Elsewhere] it has those in the rest of the code, such as classes and initial values.
type Graph map[string][]string

// Elsewhere is the key of a [Graph] for code that is in no function that [Scan] finds.
const Elsewhere = ""

var macro = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)((?:\\\r?\n|.)*)`)

// NewGraph returns the graph of some texts.
func NewGraph(texts ...string) Graph {
	g := Graph{}
	for _, text := range texts {
		code := Code(text)
		for _, s := range statements(code) {
			if f, isFunction := parse(s.head); !isFunction || s.hasBody {
				g[f.Name] = append(g[f.Name], word.FindAllString(code[s.start:s.end], -1)...)
			}
		}
		for _, match := range macro.FindAllStringSubmatch(text, -1) {
			g[match[1]] = append(g[match[1]], word.FindAllString(match[2], -1)...)
		}
	}
	return g
}

// Reach returns some names, and all that they mention, directly or not.
func (g Graph) Reach(names ...string) map[string]bool {
	reached := map[string]bool{}
	var visit func(names []string)
	visit = func(names []string) {
		for _, name := range names {
			if !reached[name] {
				reached[name] = true
				visit(g[name])
			}
		}
	}
	visit(names)
	return reached
}
