package engine

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sniffed is how much of a file's start decides whether it is UTF-16.
const sniffed = 512

// DecodeText returns the text of a file as editors and shells save it: UTF-8 or
// UTF-16 of either byte order, with or without a byte order mark, or else
// Windows-1252. CRLF and a lone CR become LF.
func DecodeText(data []byte) string {
	if decoder := utf16Decoder(data[:min(len(data), sniffed)]); decoder != nil {
		data, _, _ = transform.Bytes(decoder, data) // it replaces what it cannot decode
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decodeBytes(data))
}

// decodeBytes reads UTF-8, and as Windows-1252 each byte that is not that.
func decodeBytes(data []byte) string {
	data = bytes.TrimLeft(data, "\uFEFF")
	if utf8.Valid(data) {
		return string(data)
	}
	var text strings.Builder
	for len(data) > 0 {
		r, n := utf8.DecodeRune(data)
		if r == utf8.RuneError && n == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		text.WriteRune(r)
		data = data[n:]
	}
	return text.String()
}

// utf16Decoder returns nil unless head starts a text in UTF-16. Without a mark
// that shows in zero bytes, which are the high halves of Latin characters.
func utf16Decoder(head []byte) transform.Transformer {
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	mostly := func(side int) bool { return 4*zeros[side] > len(head) && zeros[side] > 4*zeros[1-side] }
	marked := bytes.HasPrefix(head, []byte{0xFF, 0xFE}) || bytes.HasPrefix(head, []byte{0xFE, 0xFF})
	switch {
	case marked || mostly(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder()
	case mostly(0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder()
	}
	return nil
}

// narrowed returns r's bytes, turned into UTF-8 if they are UTF-16.
func narrowed(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(sniffed) // a lasting error comes again with the next read
	if decoder := utf16Decoder(head); decoder != nil {
		return transform.NewReader(buffered, decoder)
	}
	return buffered
}
