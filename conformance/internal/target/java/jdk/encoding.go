package jdk

import (
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/trenta/trenta/engine"
)

// An Encoding is the one that a course's sources are in when they are not UTF-8. The zero value names none.
type Encoding struct{ named encoding.Encoding }

// ParseEncoding returns the encoding of a name, which may be empty.
func ParseEncoding(name string) (Encoding, error) {
	if name == "" {
		return Encoding{}, nil
	}
	named, err := htmlindex.Get(name)
	if err != nil {
		return Encoding{}, fmt.Errorf("unknown encoding %q; it is a name such as Shift_JIS, GBK, Big5, EUC-KR or windows-1251", name)
	}
	return Encoding{named}, nil
}

// Decode returns the text of a source file.
func (e Encoding) Decode(data []byte) string {
	if e.named != nil && !utf8.Valid(data) {
		data, _, _ = transform.Bytes(unicode.BOMOverride(e.named.NewDecoder()), data) // it replaces what it cannot decode
	}
	return engine.DecodeText(data)
}
