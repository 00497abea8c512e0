// Package wire reads and writes the protocol's lines, and holds the conversation with a
// process that speaks them, within limits of time and output.
package wire

import (
	"cmp"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// MaxLine is the longest line, in bytes. The largest board takes a quarter of it.
const MaxLine = 8 << 20

// AppendLine adds a line of fields, escaped, to dst.
func AppendLine(dst []byte, first string, rest ...string) []byte {
	dst = appendField(dst, first)
	for _, field := range rest {
		dst = appendField(append(dst, '\t'), field)
	}
	return append(dst, '\n')
}

func appendRequests(dst []byte, requests []engine.Request) []byte {
	for _, r := range requests {
		dst = AppendLine(dst, r.Name, r.Args...)
	}
	return dst
}

func appendField(dst []byte, field string) []byte {
	start := 0
	for i := range len(field) {
		if c := field[i]; c <= '\r' || c == '\\' {
			if letter := strings.IndexByte(escaped, c); letter >= 0 {
				dst = append(append(dst, field[start:i]...), '\\', letters[letter])
				start = i + 1
			}
		}
	}
	return append(dst, field[start:]...)
}

// The characters that are escaped, and the letters that stand for them.
const escaped, letters = "\t\n\r\\", `tnr\`

// Unescape leaves alone a backslash that starts no escape.
func Unescape(field string) string {
	if strings.IndexByte(field, '\\') < 0 {
		return field
	}
	var b strings.Builder
	for i := 0; i < len(field); i++ {
		c := field[i]
		if c == '\\' && i+1 < len(field) {
			if letter := strings.IndexByte(letters, field[i+1]); letter >= 0 {
				c = escaped[letter]
				i++
			}
		}
		b.WriteByte(c)
	}
	return b.String()
}

// trim removes a line's end, and a byte order mark.
func trim(line string) string {
	return strings.TrimPrefix(strings.TrimRight(line, "\r\n"), "\uFEFF")
}

// Fields splits a line.
func Fields(line string) []string {
	parts := strings.Split(line, "\t")
	for i := range parts {
		parts[i] = Unescape(parts[i])
	}
	return parts
}

// ParseRequest reads a line that a program is sent.
func ParseRequest(line string) engine.Request {
	parts := Fields(trim(line))
	return engine.Request{Name: parts[0], Args: parts[1:]}
}

// ParseReply reads a line that a program printed. It returns false for a line of debugging.
func ParseReply(line string) (fuzz.Reply, bool) {
	status, rest, _ := strings.Cut(trim(line), "\t")
	switch status {
	case "ok":
		return fuzz.Reply{Text: Unescape(rest)}, true
	case "error":
		return fuzz.Reply{Fault: &fuzz.Fault{Kind: fuzz.Error, Message: strings.TrimSuffix("the reply is error: "+Unescape(rest), ": ")}}, true
	case "missing":
		return fuzz.Reply{Fault: &fuzz.Fault{Kind: fuzz.Missing, Message: "the reply is missing: the program does not know this request"}}, true
	}
	return fuzz.Reply{}, false
}

// A tail keeps the end of a text.
type tail struct {
	text []byte
	// size is the number of bytes kept; 0 means as many as a report shows.
	size int
}

func (t *tail) limit() int { return cmp.Or(t.size, 1200) }

func (t *tail) add(s string) {
	size := t.limit()
	t.text = append(t.text, s[max(0, len(s)-size):]...)
	if len(t.text) > 2*size {
		t.text = append(t.text[:0], t.text[len(t.text)-size:]...)
	}
}

// take returns the text and forgets it.
func (t *tail) take() string {
	s := strings.ToValidUTF8(string(t.text[max(0, len(t.text)-t.limit()):]), "\uFFFD")
	t.text = t.text[:0]
	return s
}
