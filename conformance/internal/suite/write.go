package suite

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/fuzz"
)

// Quote writes a word as a suite must have it.
func Quote(word string) string {
	if word != "" && !strings.ContainsAny(word, " \t$#'\"|‘“") {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", "''") + "'"
}

// QuoteBoard writes a configuration as one word, even if it has several lines.
func QuoteBoard(config string) string { return Quote(strings.ReplaceAll(config, "\n", `\n`)) }

// WriteGame writes frames as the lines of a suite, with or without their right
// answers. An argument of several lines becomes a section, so such a game must come last.
func WriteGame(b *strings.Builder, frames []fuzz.Frame, answers bool) {
	var texts Sections
	for i, f := range frames {
		texts.WriteFrame(b, f, i == 0, answers)
	}
	b.WriteString(texts.String())
}

// Sections are the arguments of several lines in one suite.
type Sections []string

// WriteFrame writes one request of a game.
func (s *Sections) WriteFrame(b *strings.Builder, f fuzz.Frame, first, answers bool) {
	words := []string{f.Request.Name}
	// A board in lines is shown just as it was loaded.
	inLines := f.Request.Name == "load" && f.Shown == f.Request.Input() && first
	long := !inLines && slices.ContainsFunc(f.Request.Args, func(arg string) bool { return strings.Contains(arg, "\n") })
	if name := f.Request.Name; long || name != "move" && (name != "load" || !first && f.Refusal == "") {
		words = []string{"ask", name}
	}
	if f.Refusal != "" {
		words = slices.Insert(words, 0, "!")
	}
	for _, arg := range f.Request.Args {
		if inLines {
			arg = strings.ReplaceAll(arg, "\n", `\n`)
		} else if strings.Contains(arg, "\n") {
			if !slices.Contains(*s, arg) {
				*s = append(*s, arg)
			}
			arg = fmt.Sprintf("@text%d", slices.Index(*s, arg)+1)
		}
		words = append(words, Quote(arg))
	}
	if answers && f.Refusal == "" && f.Shown == "" {
		words = append(words, "==", QuoteFields(f.Reply))
	}
	fmt.Fprintln(b, strings.Join(words, " "))
	if name := f.Request.Name; answers && f.Shown != "" && (name != "load" && name != "move" || f.Refusal == "" && (name == "move" || f.Shown != f.Request.Input())) {
		fmt.Fprintln(b, "expect", QuoteBoard(f.Shown))
	}
}

func (s *Sections) String() string {
	var b strings.Builder
	for i, text := range *s {
		fmt.Fprintf(&b, "-- text%d --\n%s\n", i+1, strings.TrimSuffix(text, "\n"))
	}
	return b.String()
}

// QuoteFields writes a reply as the words after ==.
func QuoteFields(reply string) string { return QuoteAll(strings.Split(reply, "\t")) }

// QuoteAll writes several words.
func QuoteAll(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = Quote(word)
	}
	return strings.Join(quoted, " ")
}

// QuoteCode writes a statement, or its end, as a suite must have it.
func QuoteCode(code string) string {
	if read, _, err := Code(code); err == nil && read == code {
		return code
	}
	return Quote(code)
}

// WriteLimit writes the line that sets a case's time limit, if it has one.
func WriteLimit(b *strings.Builder, c *Case) {
	if c.Limit > 0 {
		fmt.Fprintln(b, "seconds", c.Limit.Seconds())
	}
}

// Place returns the file and line of a case, as a report gives them.
func Place(c *Case, line int) string {
	return cmp.Or(c.Suite.Place, fmt.Sprintf("%s:%d", c.Suite.Name, line))
}
