package jdk

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
)

// decode turns a source file into UTF-8 with "\n" line ends. A byte that is not UTF-8 is read as Windows-1252, which
// covers Latin-1, and also a file that two editors have saved in turn.
func decode(data []byte) string {
	head := data[:min(len(data), 64)]
	if zero := bytes.IndexByte(head, 0); bytes.Count(head, []byte{0}) > len(head)/4 ||
		bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		order := utf.LittleEndian
		if zero%2 == 0 {
			order = utf.BigEndian
		}
		if text, err := utf.UTF16(order, utf.UseBOM).NewDecoder().Bytes(data); err == nil {
			data = text
		}
	}
	text := strings.TrimLeft(toUTF8(string(data)), "\ufeff")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func toUTF8(s string) string {
	if utf8.ValidString(s) {
		return s
	}
	var b strings.Builder
	for len(s) > 0 {
		r, n := utf8.DecodeRuneInString(s)
		if r == utf8.RuneError && n == 1 {
			r = charmap.Windows1252.DecodeByte(s[0])
		}
		b.WriteRune(r)
		s = s[n:]
	}
	return b.String()
}

// token is a word or one mark of punctuation, with its place in the text.
type token struct {
	text       string
	start, end int
	word       bool
}

// lex splits Java into tokens, leaving out comments and quoted text. It accepts any text, since files that do not
// compile are read too.
func lex(text string) []token {
	tokens := make([]token, 0, len(text)/6)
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
			word, n := leadingWord(rest)
			t := token{word, i, i + n, true}
			if n == 0 {
				_, n = utf8.DecodeRuneInString(rest)
				t = token{rest[:n], i, i + n, false}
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

// leadingWord returns the name, keyword or number that starts s, with Unicode escapes resolved, and its length in s.
func leadingWord(s string) (word string, length int) {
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
