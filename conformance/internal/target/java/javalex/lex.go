// Package javalex splits Java source text into tokens. It accepts any text, since files that do not
// compile are read too.
package javalex

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Token is a word or one mark of punctuation, with its byte offsets in the text.
type Token struct {
	Text       string
	Start, End int
	Word       bool
}

// Tokens splits Java into tokens, leaving out comments and quoted text.
func Tokens(text string) []Token {
	tokens := make([]Token, 0, len(text)/6)
	for i := 0; i < len(text); {
		rest := text[i:]
		switch c := rest[0]; {
		case c <= ' ':
			i++
		case strings.HasPrefix(rest, "//"):
			i += through(rest, 2, "\n")
		case strings.HasPrefix(rest, "/*"):
			i += through(rest, 2, "*/")
		case strings.HasPrefix(rest, `"""`):
			i += quoted(rest, `"""`)
		case c == '"' || c == '\'':
			i += quoted(rest, rest[:1])
		default:
			word, n := LeadingWord(rest)
			t := Token{word, i, i + n, true}
			if n == 0 {
				_, n = utf8.DecodeRuneInString(rest)
				t = Token{rest[:n], i, i + n, false}
			}
			tokens = append(tokens, t)
			i += n
		}
	}
	return tokens
}

// through returns the length of s up to and including the first end after from.
func through(s string, from int, end string) int {
	if n := strings.Index(s[from:], end); n >= 0 {
		return from + n + len(end)
	}
	return len(s)
}

// quoted returns the length of the literal that starts s. Only a text block goes on past the end of its line.
func quoted(s, quote string) int {
	for i := len(quote); i < len(s); i++ {
		switch {
		case s[i] == '\\':
			i++
		case strings.HasPrefix(s[i:], quote):
			return i + len(quote)
		case s[i] == '\n' && len(quote) == 1:
			return i
		}
	}
	return len(s)
}

// LeadingWord returns the name, keyword or number that starts s, with Unicode escapes resolved, and its length in s.
func LeadingWord(s string) (word string, length int) {
	var escaped []rune
	for length < len(s) {
		r, n := utf8.DecodeRuneInString(s[length:])
		if r == '\\' && length+6 <= len(s) && s[length+1] == 'u' {
			if code, err := strconv.ParseUint(s[length+2:length+6], 16, 16); err == nil {
				r, n = rune(code), 6
			}
		}
		if !inWord(r) {
			break
		}
		if n == 6 && escaped == nil {
			escaped = append([]rune{}, []rune(s[:length])...)
		}
		if escaped != nil {
			escaped = append(escaped, r)
		}
		length += n
	}
	if escaped != nil {
		return string(escaped), length
	}
	return s[:length], length
}

func inWord(r rune) bool {
	return r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r) ||
		r >= utf8.RuneSelf && unicode.In(r, unicode.Mn, unicode.Mc, unicode.Sc, unicode.Pc, unicode.Nl)
}

// Code returns the text with one space in place of each run of white space, comments and quoted text.
func Code(text string) string {
	var b strings.Builder
	end := 0
	for _, t := range Tokens(text) {
		if t.Start > end {
			b.WriteByte(' ')
		}
		b.WriteString(text[t.Start:t.End])
		end = t.End
	}
	return b.String()
}

// Words returns the names, keywords and numbers of the text, in order.
func Words(text string) []string {
	var words []string
	for _, t := range Tokens(text) {
		if t.Word {
			words = append(words, t.Text)
		}
	}
	return words
}

// Contains reports whether tokens with the given texts follow one another somewhere.
func Contains(tokens []Token, texts ...string) bool {
	for i := 0; i+len(texts) <= len(tokens); i++ {
		if slices.EqualFunc(tokens[i:i+len(texts)], texts, func(t Token, text string) bool { return t.Text == text }) {
			return true
		}
	}
	return false
}

// Rename replaces whole words. It does so in comments and quoted text too, since those speak of the code.
func Rename(text string, names map[string]string) string {
	var b strings.Builder
	for text != "" {
		word, n := LeadingWord(text)
		if n == 0 {
			_, n = utf8.DecodeRuneInString(text)
		}
		if to := names[word]; to != "" {
			b.WriteString(to)
		} else {
			b.WriteString(text[:n])
		}
		text = text[n:]
	}
	return b.String()
}
