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
	var sections []string
	for i, f := range frames {
		words := []string{f.Request.Name}
		if name := f.Request.Name; name != script.Move && (name != script.Load || i > 0 && f.Refusal == "") {
			words = []string{"ask", name}
		}
		if f.Refusal != "" {
			words = slices.Insert(words, 0, "!")
		}
		for _, arg := range f.Request.Args {
			if strings.Contains(arg, "\n") {
				sections, arg = append(sections, arg), fmt.Sprintf("@text%d", len(sections)+1)
			}
			words = append(words, quote(arg))
		}
		if answers && f.Refusal == "" && f.Shown == "" {
			words = append(words, "==")
			for field := range strings.SplitSeq(f.Reply, "\t") {
				words = append(words, quote(field))
			}
		}
		fmt.Fprintln(b, strings.Join(words, " "))
		if answers && f.Refusal == "" && f.Shown != "" && f.Request.Name != script.Load {
			fmt.Fprintln(b, "expect", quote(f.Shown))
		}
	}
	for i, text := range sections {
		fmt.Fprintf(b, "-- text%d --\n%s\n", i+1, strings.TrimSuffix(text, "\n"))
	}
}
