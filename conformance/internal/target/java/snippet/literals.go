package snippet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/trenta/trenta/conformance/internal/expr"
)

func (w *writer) literal(n *expr.Node) value {
	v := value{text: n.Name, node: n, loose: strings.HasPrefix(n.Name, "-")}
	switch n.Op {
	case expr.String:
		v.text, v.typ, v.loose = quoteAnyLength(cmp.Or(w.files[n.Name], n.Name)), stringType, false
	case expr.Char:
		v.text, v.typ, v.loose = "'"+escape(n.Name, '\'')+"'", "char", false
	case expr.Int:
		v.typ = "int"
		if _, err := strconv.ParseInt(n.Name, 10, 32); err != nil {
			v.text, v.typ = n.Name+"L", "long"
		}
		if _, err := strconv.ParseInt(n.Name, 10, 64); err != nil {
			return number(v, "java.math.BigInteger")
		}
	case expr.Double:
		v.typ = "double"
	case expr.Bool:
		v.typ = "boolean"
	default:
		v.text = "null"
	}
	return v
}

// Quote returns a Java string in ASCII, which compiles under any encoding.
func Quote(text string) string { return `"` + escape(text, '"') + `"` }

func escape(text string, quote uint16) string {
	var b strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		switch i := strings.IndexRune("\n\r\t\\", rune(unit)); {
		case i >= 0:
			b.WriteString(`\` + `nrt\`[i:i+1])
		case unit == quote:
			b.WriteString(`\` + string(rune(unit)))
		case unit < ' ' || unit > '~':
			fmt.Fprintf(&b, `\u%04x`, unit)
		default:
			b.WriteRune(rune(unit))
		}
	}
	return b.String()
}

// maxConstant is the number of characters that are sure to fit the 65,535 bytes of a class file's constant.
const maxConstant = 65535 / 6

// quoteAnyLength is [Quote], but joins a long text from several constants.
func quoteAnyLength(text string) string {
	if len(text) <= 3*maxConstant {
		return Quote(text)
	}
	parts := []string{`""`}
	for part := range slices.Chunk([]rune(text), maxConstant) {
		parts = append(parts, Quote(string(part)))
	}
	return "String.join(" + strings.Join(parts, ", ") + ")"
}
