package jdk

import (
	"bytes"
	"strings"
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
