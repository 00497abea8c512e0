package classfile

import "strings"

// A Generic is a type with its type arguments. A type variable is Object, and a wildcard is its bound.
type Generic struct {
	Name      string
	Arguments []Generic
}

// GenericParams returns the types of a method's parameters as its source has them.
func (c *Class) GenericParams(m Member) (params []Generic) {
	signature := c.text((&reader{data: c.attribute(m.attributes, "Signature").data}).number(2))
	_, rest, _ := strings.Cut(signature, "(")
	params, _ = readGenerics(rest)
	if len(params) == len(m.Params) {
		return params
	}
	params = nil // it has no signature, or the compiler has added a parameter
	for _, name := range m.Params {
		params = append(params, Generic{Name: name})
	}
	return params
}

// readGenerics reads types up to a closing bracket, and returns what follows that.
func readGenerics(text string) (types []Generic, rest string) {
	for text != "" && text[0] != ')' && text[0] != '>' {
		bound := strings.TrimLeft(text, "+-")
		text = strings.TrimLeft(bound, "[")
		g, brackets := Generic{Name: "java.lang.Object"}, strings.Repeat("[]", len(bound)-len(text))
		end := strings.IndexAny(text, "<;")
		switch {
		case text == "":
		case text[0] == 'L' && end > 0:
			g.Name, text = strings.ReplaceAll(text[1:end], "/", "."), text[end:]
			if text[0] == '<' {
				g.Arguments, text = readGenerics(text[1:])
			}
			_, text, _ = strings.Cut(text, ";")
		case text[0] == 'T':
			_, text, _ = strings.Cut(text, ";")
		case text[0] == '*':
			text = text[1:]
		default:
			g.Name, text = primitiveName(text[:1]), text[1:]
		}
		g.Name += brackets
		types = append(types, g)
	}
	return types, text[min(1, len(text)):]
}
