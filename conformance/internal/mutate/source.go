package mutate

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
)

// A language says how it differs from Java, whose lexer serves for all.
type language struct {
	// skipped matches the text that has no tokens to change, where the lexer would find some.
	skipped *regexp.Regexp
	// indented says that lines and not semicolons end statements, and that names have no declared types.
	indented bool
}

var (
	javaHeader    = regexp.MustCompile(`(?m)^\s*(import|package)\s.*`)
	cDirective    = regexp.MustCompile(`(?m)^\s*#.*`)
	pythonNonCode = regexp.MustCompile(`(?s:""".*?"""|'''.*?''')|"(\\.|[^"\n])*"|'(\\.|[^'\n])*'|#.*|//|(?m:^\s*(import|from)\s.*)`)
	longOperators = strings.Fields("== != <= >= && || ++ -- += -= *= /= -> << ** ::")
)

func languageOf(extension string) (l language, ok bool) {
	switch extension {
	case ".java":
		return language{skipped: javaHeader}, true
	case ".c", ".h", ".cc", ".cpp", ".hpp", ".ino":
		return language{skipped: cDirective}, true
	case ".py":
		return language{skipped: pythonNonCode, indented: true}, true
	}
	return l, false
}

// A token has operators of two characters in one piece.
type token struct {
	javalex.Token
	line int // from 0
}

// A source is a file that has been split into lines and tokens.
type source struct {
	language
	file, text string
	// starts has the offset of each line, and last that of the end.
	starts []int
	tokens []token
}

func newSource(file, text string, lang language) *source {
	s := &source{language: lang, file: file, text: text, starts: []int{0}}
	for line := range strings.Lines(text) {
		s.starts = append(s.starts, s.starts[len(s.starts)-1]+len(line))
	}
	code := lang.skipped.ReplaceAllStringFunc(text, func(skipped string) string { return strings.Repeat(" ", len(skipped)) })
	for _, t := range javalex.Tokens(code) {
		last := len(s.tokens) - 1
		if last >= 0 && s.tokens[last].End == t.Start && slices.Contains(longOperators, s.tokens[last].Text+t.Text) {
			s.tokens[last].Text, s.tokens[last].End = s.tokens[last].Text+t.Text, t.End
			continue
		}
		next, _ := slices.BinarySearch(s.starts, t.Start+1)
		s.tokens = append(s.tokens, token{t, next - 1})
	}
	return s
}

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
