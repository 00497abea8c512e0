package ops

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

// SameAnswer reports whether two answers to a stand-in's call agree. Fractions may differ by a millionth, and what
// follows a string's end does not count, nor does memory that the wanted answer leaves without a value.
func SameAnswer(want, got string) bool {
	return slices.EqualFunc(unprinted(want), unprinted(got), agree)
}

// unprinted returns an answer's result and arguments. What a function prints may be only for debugging.
func unprinted(answer string) []*expr.Node {
	values, _ := readValues(answer, 0)
	if len(values) == 0 || len(values[0].Args) == 0 {
		return nil
	}
	return append(values[0].Args[:1:1], values[1:]...)
}

// unset has the int that an unset variable holds with GCC and with Clang, and that new memory of the heap does.
var unset = []string{"-16843010", "-1431655766", "-1094795586"}

func agree(want, got *expr.Node) bool {
	switch {
	case want.Op == expr.List:
		return slices.EqualFunc(want.Args, got.Args, agree)
	case want.Op == expr.String:
		return readable(want).Name == readable(got).Name
	case want.Name == got.Name || slices.Contains(unset, want.Name):
		return true
	case want.Op != expr.Double && got.Op != expr.Double:
		return false
	}
	a, errWant := strconv.ParseFloat(want.Name, 64)
	b, errGot := strconv.ParseFloat(got.Name, 64)
	return errWant == nil && errGot == nil && math.Abs(a-b) <= 1e-6*max(1, math.Abs(a))
}

// readable cuts each string of a value at its end, or where the bytes without a value begin.
func readable(value *expr.Node) *expr.Node {
	return value.Rewrite(func(n *expr.Node) *expr.Node {
		if n.Op != expr.String {
			return n
		}
		text, _, _ := strings.Cut(n.Name, "\x00")
		return expr.Text(strings.TrimRightFunc(text, func(c rune) bool { return c == utf8.RuneError }))
	})
}

// WriteCall returns a stand-in's call as lines of C.
func (c *Compiler) WriteCall(name, arguments string) (lines []string) {
	s := c.signatureOf(name)
	if s.read(arguments) == nil {
		return []string{name + "(…)"}
	}
	values := s.read(arguments)[1:]
	for i, global := range s.globals {
		lines = append(lines, global+" = "+c.initialiser(c.typeOf(global), readable(values[len(s.Params)+i])))
	}
	written := make([]string, len(s.Params))
	for i, param := range s.Params {
		value, e := readable(values[i]), s.extents[i]
		if e != nil && e.elem.Kind == ctype.Struct && len(value.Args) == 1 {
			written[i] = "&(" + e.elem.Name + ")" + c.initialiser(e.elem, value.Args[0])
		} else if e != nil && value.Op == expr.List {
			t := ctype.ArrayOf(e.elem, len(value.Args))
			written[i] = "(" + t.String() + ")" + c.initialiser(t, value)
		} else {
			written[i] = c.argument(param, value)
		}
	}
	return append(lines, name+"("+strings.Join(written, ", ")+")")
}

// WriteAnswers returns two answers to a call in words: the result, and each argument in which they differ.
func (c *Compiler) WriteAnswers(name, want, got string) (wanted, given string) {
	s := c.signatureOf(name)
	if s.read(want) == nil {
		return want, got
	}
	var labels []string
	for _, parameter := range s.Written {
		labels = append(labels, nameOf(parameter))
	}
	labels = append(labels, s.globals...)
	answers := [2][]*expr.Node{unprinted(want), unprinted(got)}
	var parts [2][]string
	for side, values := range answers {
		for i, value := range values {
			switch {
			case i == 0 && s.Result.Kind != ctype.Void:
				parts[side] = append(parts[side], readable(value).String())
			case i > 0 && i <= len(labels) && len(answers[0]) == len(answers[1]) && !agree(answers[0][i], answers[1][i]):
				parts[side] = append(parts[side], fmt.Sprintf("%s is then %s", labels[i-1], readable(value)))
			}
		}
	}
	if len(parts[0]) == 0 {
		return "it returns", strings.Join(parts[1], ", and ")
	}
	return strings.Join(parts[0], ", and "), strings.Join(parts[1], ", and ")
}

// AnswerText returns the answer that is the result of a request from [Compiler.Invoke].
func AnswerText(result *expr.Node) string { return string(appendValues(nil, result.Args)) }

// appendValues writes values as the runner does.
func appendValues(dst []byte, values []*expr.Node) []byte {
	for _, value := range values {
		switch value.Op {
		case expr.List:
			dst = append(appendValues(append(dst, '['), value.Args), ']')
		case expr.String:
			dst = append(dst, '"')
			for _, c := range []byte(value.Name) {
				if c < ' ' || c > '~' || c == '"' || c == '\\' {
					dst = fmt.Appendf(dst, `\x%02x`, c)
				} else {
					dst = append(dst, c)
				}
			}
			dst = append(dst, '"')
		case expr.Null:
			dst = append(dst, "null"...)
		default:
			dst = append(dst, value.Name...)
		}
		dst = append(dst, ',')
	}
	return dst
}
