package javatools

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
)

// renameMembers puts a file of a layer's Java starter into the edition's names and order of arguments.
// Its classes have been renamed. Each member in it is taken to be one of the class that the file is named for.
func renameMembers(a *assignment.Assignment, from assignment.Layer, file, text string) string {
	class, tokens := strings.TrimSuffix(path.Base(file), ".java"), javalex.Tokens(text)
	// From the end, so that the tokens before a change keep their offsets.
	for i, t := range slices.Backward(tokens) {
		member := script.Member{Kind: manifest.Attribute, Class: class, Name: t.Text, Arity: -1}
		var args []string
		open := 0
		if i+1 < len(tokens) && tokens[i+1].Text == "(" {
			open = tokens[i+1].End
			args = arguments(text[open:])
			member.Kind, member.Arity = manifest.Method, len(args)
		}
		r, renamed := a.Library.RenameOf(member)
		if !renamed && open > 0 {
			r, renamed = a.Library.RenameOf(script.Member{Kind: manifest.Constructor, Class: calledClass(tokens, t.Text, class), Arity: len(args)})
		}
		if !renamed || a.Knows(from, r) {
			continue
		}
		if r.Order != nil {
			end := open + len(strings.Join(args, ","))
			for j := range args {
				args[j] = strings.TrimSpace(args[j])
			}
			text = text[:open] + strings.Join(manifest.Reorder(r, args), ", ") + text[end:]
		}
		if r.Kind != manifest.Constructor {
			text = text[:t.Start] + r.To + text[t.End:]
		}
	}
	// A method that has lost the name of one of Object's overrides nothing.
	for _, r := range a.Library.Renames() {
		if r.From != r.To && slices.Contains([]string{"toString", "equals", "hashCode"}, r.From) && !a.Knows(from, r) {
			text = regexp.MustCompile(`@Override\s+([\w\s]+\b`+regexp.QuoteMeta(r.To)+`\()`).ReplaceAllString(text, "$1")
		}
	}
	return text
}

// calledClass returns the class whose constructor a word before a bracket would stand for.
func calledClass(tokens []javalex.Token, word, class string) string {
	i := slices.IndexFunc(tokens, func(t javalex.Token) bool { return t.Text == "extends" })
	switch {
	case word == "this":
		return class
	case word == "super" && i >= 0 && i+1 < len(tokens):
		return tokens[i+1].Text
	}
	return word
}

// arguments splits the text after an opening bracket into its arguments or parameters, with their white space.
func arguments(text string) (args []string) {
	depth, start := 0, 0
	for _, t := range javalex.Tokens(text) {
		switch {
		case t.Text == "(" || t.Text == "{" || t.Text == "<" && strings.Contains(beforeBracket(text[t.End:]), ">"):
			depth++
		case depth > 0 && (t.Text == ")" || t.Text == "}" || t.Text == ">"):
			depth--
		case depth == 0 && t.Text == ",":
			args, start = append(args, text[start:t.Start]), t.End
		case t.Text == ")" && strings.TrimSpace(text[:t.Start]) == "":
			return nil
		case t.Text == ")":
			return append(args, text[start:t.Start])
		}
	}
	return nil
}

func beforeBracket(text string) string {
	before, _, _ := strings.Cut(text, ")")
	return before
}

// renamedMethod returns a rubric's name, whose class has been renamed, with the edition's name and order of types.
func renamedMethod(l *script.Library, method string) string {
	head, list, typed := strings.Cut(strings.TrimSuffix(method, ")"), "(")
	class, name, isMethod := strings.Cut(head, ".")
	member := script.Member{Kind: manifest.Constructor, Class: class, Arity: -1}
	if isMethod {
		member.Kind, member.Name = manifest.Method, name
	}
	types := strings.FieldsFunc(list, func(c rune) bool { return c == ',' || c == ' ' })
	if typed {
		member.Arity = len(types)
	}
	r, renamed := l.RenameOf(member)
	if renamed && isMethod {
		head = class + "." + r.To
	}
	if !typed {
		return head
	}
	return head + "(" + strings.Join(manifest.Reorder(r, types), ",") + ")"
}
