package javalex

import "slices"

// A Method is a method or constructor that has a body.
type Method struct {
	// Class is the top-level type that holds it. It is empty in a compact source file, which declares none.
	Class, Name string
	// Head runs from its first modifier to its body, and Body from brace to brace.
	Head, Body []Token
	Arity      int
}

// Methods returns the methods of a file's types, member types included. It stops where brackets do not match.
func Methods(tokens []Token) []Method {
	var methods []Method
	var classes []string
	start, parameters, assigned := 0, -1, false
	for i := 0; i < len(tokens); i++ {
		switch tokens[i].Text {
		case "=":
			assigned = true
			continue
		case "(":
			parameters, i = i, Closing(tokens, i)
			continue
		case ";":
		case "}":
			classes = classes[:max(len(classes)-1, 0)]
		case "{":
			if name := declared(tokens[start:i]); name != "" && !assigned {
				classes = append(classes, name)
				break
			}
			open := i
			i = Closing(tokens, open)
			if assigned {
				continue
			}
			if parameters > start && i < len(tokens) {
				m := Method{Name: tokens[parameters-1].Text, Head: tokens[start:open], Body: tokens[open : i+1],
					Arity: arity(tokens[parameters+1 : Closing(tokens, parameters)])}
				if len(classes) > 0 {
					m.Class = classes[0]
				}
				methods = append(methods, m)
			}
		default:
			continue
		}
		start, parameters, assigned = i+1, -1, false
	}
	return methods
}

// Closing returns the index of the brace or parenthesis that closes tokens[open], or len(tokens).
func Closing(tokens []Token, open int) int {
	opener, closer, depth := tokens[open].Text, "}", 0
	if opener == "(" {
		closer = ")"
	}
	for i := open; i < len(tokens); i++ {
		switch tokens[i].Text {
		case opener:
			depth++
		case closer:
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return len(tokens)
}

func arity(parameters []Token) int {
	n, depth := min(len(parameters), 1), 0
	for _, t := range parameters {
		switch {
		case t.Text == "<" || t.Text == "(":
			depth++
		case t.Text == ">" || t.Text == ")":
			depth--
		case t.Text == "," && depth == 0:
			n++
		}
	}
	return n
}

// declared returns the name of the type that a head declares, or "".
func declared(head []Token) string {
	for i := range head {
		if Declares(head, i) {
			return head[i+1].Text
		}
	}
	return ""
}

// Declares reports whether tokens[i] is the keyword of a type's declaration.
func Declares(tokens []Token, i int) bool {
	if i+1 >= len(tokens) || !tokens[i+1].Word || i > 0 && tokens[i-1].Text == "." {
		return false
	}
	if tokens[i].Text == "record" {
		return i+2 < len(tokens) && (tokens[i+2].Text == "(" || tokens[i+2].Text == "<")
	}
	return slices.Contains([]string{"class", "interface", "enum"}, tokens[i].Text)
}
