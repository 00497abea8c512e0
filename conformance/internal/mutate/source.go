package mutate

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/outline"
	"github.com/trenta/trenta/conformance/internal/target"
)

// tokenPattern matches a word, an operator of two characters, or any other character.
var tokenPattern = regexp.MustCompile(`([\pL\pN\pM_$]+)|[=!<>+*/-]=|&&|\|\||\+\+|--|->|<<|\*\*|::|\S`)

// A token is a piece of a source, with its byte offsets.
type token struct {
	Text       string
	Start, End int
	Word       bool
	line       int // from 0
}

// A source is a file that has been split into lines and tokens.
type source struct {
	target.Syntax
	file, text string
	// starts has the offset of each line, and last that of the end.
	starts []int
	tokens []token
}

func newSource(file, text string, syntax target.Syntax, runsMain bool) *source {
	s := &source{Syntax: syntax, file: file, text: text, starts: []int{0}}
	for line := range strings.Lines(text) {
		s.starts = append(s.starts, s.starts[len(s.starts)-1]+len(line))
	}
	code := outline.NewCode(text, syntax.NotCode).Bare
	if !runsMain {
		code = outline.NewCode(code, syntax.Main).Bare
	}
	for _, at := range tokenPattern.FindAllStringSubmatchIndex(code, -1) {
		next, _ := slices.BinarySearch(s.starts, at[0]+1)
		s.tokens = append(s.tokens, token{code[at[0]:at[1]], at[0], at[1], at[2] >= 0, next - 1})
	}
	return s
}

// indented reports whether lines end statements, and names have no declared types.
func (s *source) indented() bool { return s.Pass != "" }

// at returns a token, or an empty one beyond either end.
func (s *source) at(i int) token {
	if i < 0 || i >= len(s.tokens) {
		return token{line: -1}
	}
	return s.tokens[i]
}

// is reports whether a token is one of some space-separated texts.
func (s *source) is(i int, texts string) bool {
	return slices.Contains(strings.Fields(texts), s.at(i).Text)
}

// besideText reports whether quoted text or a comment stands next to a token.
func (s *source) besideText(i int) bool {
	if i == 0 || i == len(s.tokens)-1 {
		return true
	}
	return strings.TrimSpace(s.text[s.at(i-1).End:s.at(i+1).Start]) != s.at(i).Text
}

// replace returns the change that puts text in place of the tokens from first to last, which are on one line.
func (s *source) replace(kind Kind, first, last int, text string) Change {
	line := s.tokens[first].line
	start := s.starts[line]
	old := strings.TrimRight(s.text[start:s.starts[line+1]], "\r\n")
	return Change{Kind: kind, File: s.file, Line: line + 1, Old: old,
		New: old[:s.tokens[first].Start-start] + text + old[s.tokens[last].End-start:]}
}
