package explain_test

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
)

// A member is a method, a constructor, a field or the head of a class, as the source text shows it.
// The benchmark learns from these which method is the right one to fix, without asking what it measures.
type member struct {
	file, class, name string
	first, last       int // lines
	// arity is -1 for what has no parameter list.
	arity int
	words []string
}

type members []member

func readMembers(folder fs.FS) (all members, err error) {
	err = fs.WalkDir(folder, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".java" {
			return err
		}
		data, err := fs.ReadFile(folder, file)
		all = append(all, splitMembers(file, string(data))...)
		return err
	})
	return all, err
}

func splitMembers(file, text string) (all members) {
	tokens, classes := javalex.Tokens(text), []string{""}
	line := func(t javalex.Token) int { return 1 + strings.Count(text[:t.Start], "\n") }
	for i := 0; i < len(tokens); i++ {
		if tokens[i].Text == "}" {
			classes = classes[:max(len(classes)-1, 1)]
			continue
		}
		m := member{file: file, class: classes[len(classes)-1], first: line(tokens[i]), arity: -1}
		isClass, inParameters := false, false
		for depth := 0; i < len(tokens)-1; i++ {
			switch t := tokens[i].Text; {
			case m.name == "" && slices.Contains([]string{"class", "interface", "enum", "record"}, t):
				isClass, m.name, m.class = true, tokens[i+1].Text, tokens[i+1].Text
			case m.name == "" && t == "(" && tokens[max(i-2, 0)].Text != "@":
				inParameters, m.name, m.arity = true, tokens[i-1].Text, 0
			case m.name == "" && i > 0 && (t == "=" || t == ";"):
				m.name = tokens[i-1].Text
			case inParameters && (t == "," || t == ")" && tokens[i-1].Text != "("):
				m.arity++
			}
			t := tokens[i].Text
			m.words, inParameters = append(m.words, t), inParameters && t != ")"
			depth += strings.Count(t, "{") - strings.Count(t, "}")
			if isClass && t == "{" || depth == 0 && (t == ";" || t == "}") || depth == 0 && tokens[i+1].Text == "}" {
				break
			}
		}
		if isClass {
			classes = append(classes, m.class)
		} else if len(all) > 0 && slices.Contains(all[len(all)-1].words, "enum") {
			m.name, m.arity = m.class, -1 // its constants, which whatever names the class may use
		}
		m.last = line(tokens[i])
		all = append(all, m)
	}
	return all
}

// methodsAt returns the method of the rubric that holds a line. For a line of a helper or of a field, it returns
// those that use it, directly or through other helpers.
func (all members) methodsAt(library *script.Library, file string, line int) (methods []string) {
	seen := make([]bool, len(all))
	var visit func(matches func(member) bool)
	visit = func(matches func(member) bool) {
		for i, m := range all {
			if seen[i] || !matches(m) {
				continue
			}
			seen[i] = true
			if method := m.method(library); method != "" {
				methods = append(methods, method)
				continue
			}
			visit(func(user member) bool { return user.uses(m) })
		}
	}
	visit(func(m member) bool { return m.file == file && m.first <= line && line <= m.last })
	return methods
}

func (m member) method(library *script.Library) string {
	switch {
	case m.arity < 0:
		return ""
	case m.name == m.class:
		return library.Method(m.class, "", m.arity)
	}
	return library.Method(m.class, m.name, m.arity)
}

// uses reports whether m names another member, or is a constructor that runs it as part of its class.
func (m member) uses(other member) bool {
	return slices.Contains(m.words, other.name) || m.name == m.class && m.class == other.class && other.arity < 0
}
