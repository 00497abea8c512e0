package conformance

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// quote writes a word as a suite must have it.
func quote(word string) string {
	if word != "" && !strings.ContainsAny(word, " \t$#'\"|‘“") {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", "''") + "'"
}

// hasSeveralAnswers reports whether some request of the game has more than one right answer.
func (a *Assignment) hasSeveralAnswers() bool {
	_, judged := a.Engine().(engine.Judge)
	return judged || a.Engine() != nil && slices.ContainsFunc(a.Spec.Queries, func(q engine.Query) bool { return q.Judge != nil })
}

// writeGame writes frames as the lines of a suite, with or without their right
// answers. An argument of several lines becomes a section, so such a game must come last.
func writeGame(b *strings.Builder, frames []fuzz.Frame, answers bool) {
	var texts sections
	for i, f := range frames {
		texts.writeFrame(b, f, i == 0, answers)
	}
	b.WriteString(texts.String())
}

// sections are the arguments of several lines in one suite.
type sections []string

// writeFrame writes one request of a game.
func (s *sections) writeFrame(b *strings.Builder, f fuzz.Frame, first, answers bool) {
	words := []string{f.Request.Name}
	long := slices.ContainsFunc(f.Request.Args, func(arg string) bool { return strings.Contains(arg, "\n") })
	if name := f.Request.Name; long || name != script.Move && (name != script.Load || !first && f.Refusal == "") {
		words = []string{"ask", name}
	}
	if f.Refusal != "" {
		words = slices.Insert(words, 0, "!")
	}
	for _, arg := range f.Request.Args {
		if strings.Contains(arg, "\n") {
			if !slices.Contains(*s, arg) {
				*s = append(*s, arg)
			}
			arg = fmt.Sprintf("@text%d", slices.Index(*s, arg)+1)
		}
		words = append(words, quote(arg))
	}
	if answers && f.Refusal == "" && f.Shown == "" {
		words = append(words, "==", quoteFields(f.Reply))
	}
	fmt.Fprintln(b, strings.Join(words, " "))
	if name := f.Request.Name; answers && f.Shown != "" && (name != script.Load && name != script.Move || f.Refusal == "" && (name == script.Move || f.Shown != f.Request.Input())) {
		fmt.Fprintln(b, "expect", quote(f.Shown))
	}
}

func (s *sections) String() string {
	var b strings.Builder
	for i, text := range *s {
		fmt.Fprintf(&b, "-- text%d --\n%s\n", i+1, strings.TrimSuffix(text, "\n"))
	}
	return b.String()
}

// quoteFields writes a reply as the words after ==.
func quoteFields(reply string) string { return quoteAll(strings.Split(reply, "\t")) }

func quoteAll(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word)
	}
	return strings.Join(quoted, " ")
}

// quoteCode writes a statement, or its end, as a suite must have it.
func quoteCode(code string) string {
	if !strings.ContainsAny(code, "\t$#'‘“") && !strings.Contains(code, "  ") && !strings.Contains(code, `\\"`) {
		return code
	}
	return quote(code)
}
