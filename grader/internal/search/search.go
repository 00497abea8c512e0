// Package search saves and draws what trenta fuzz found.
package search

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/report/text"
	"github.com/trenta/trenta/grader/internal/report/view"
)

// A SearchReport is the record of trenta fuzz.
type SearchReport struct {
	*conformance.Search
	// Command runs the search again.
	Command string `json:"command"`
	// Saved is the first file that Save wrote.
	Saved  string       `json:"saved,omitempty"`
	Legend []engine.Key `json:"legend,omitempty"`
}

// Save writes each counterexample into a folder, as a suite named after its rule and its content.
func (r *SearchReport) Save(dir string) error {
	for _, c := range r.counterexamples() {
		sum := sha256.Sum256([]byte(strings.Join(c.Failure.Calls, "\n")))
		path := filepath.Join(dir, fmt.Sprintf("%s-%x.txtar", files.Name(c.Rule), sum[:4]))
		err := files.WriteAtomic(path, func(w io.Writer) error {
			_, err := io.WriteString(w, c.Suite)
			return err
		})
		if err != nil {
			return err
		}
		r.Saved = cmp.Or(r.Saved, path)
	}
	return nil
}

func (r *SearchReport) counterexamples() []*conformance.Counterexample {
	if len(r.Counterexamples) == 0 && r.Counterexample != nil {
		return []*conformance.Counterexample{r.Counterexample}
	}
	return r.Counterexamples
}

// Write draws the report: how often each rule was reached, then the counterexample if there is one.
func (r *SearchReport) Write(w io.Writer, style draw.Style) error {
	s := text.NewScreen(style, r.Legend)
	s.Line(0, s.Paint(fmt.Sprintf("%s, %s", view.Counted(r.Games, "game"), view.Counted(r.Moves, "move")), draw.Bold)+s.Paint(fmt.Sprintf("  (seed %d)", r.Seed), draw.Faint))
	var choices []string
	for _, name := range slices.Sorted(maps.Keys(r.Choices)) {
		choices = append(choices, name+"="+r.Choices[name])
	}
	if choices != nil {
		s.Prose(0, "Choices: ", strings.Join(choices, ", "))
	}
	reached(s, r.Reached, r.Counterexample == nil)
	found := r.counterexamples()
	methods(s, r.Methods, len(found) == 0)
	for _, c := range found {
		s.Gap()
		s.Line(0, s.Paint(c.Method, draw.Bold))
		s.Failure(0, c.Failure)
		if c.Flaky {
			s.Prose(0, "", "Flaky: played again on its own, this case did not always go wrong, so it is not shrunk. "+
				"Look for chance, threads, or something that an earlier game leaves behind when the next is loaded.", draw.Yellow)
		}
	}
	s.Gap()
	switch len(found) {
	case 0:
		s.Line(0, s.Paint("No game departed from the rules.", draw.Green, draw.Bold))
	case 1:
		s.Line(0, s.Paint("A game breaks the rule "+found[0].Rule+".", draw.Red, draw.Bold))
	default:
		var rules []string
		for _, c := range found {
			rules = append(rules, c.Rule)
		}
		s.Prose(0, "", fmt.Sprintf("%d rules are broken: %s.", len(found), strings.Join(rules, ", ")), draw.Red, draw.Bold)
	}
	if r.Saved != "" && len(found) > 1 {
		s.Line(0, s.Paint("Saved as suites in: ", draw.Faint)+s.Paint(filepath.Dir(r.Saved)))
	} else if r.Saved != "" {
		s.Line(0, s.Paint("Saved as a suite: ", draw.Faint)+s.Paint(r.Saved))
	}
	s.Line(0, s.Paint("Run it again: ", draw.Faint)+s.Paint(r.Command))
	return s.Flush(w)
}

// reached lists the rules in columns. If the search ran to its end, those that it never reached stand out.
func reached(s *text.Screen, rules []conformance.Reach, complete bool) {
	if len(rules) == 0 {
		return
	}
	nameWidth, countWidth := 0, 0
	for _, r := range rules {
		nameWidth, countWidth = max(nameWidth, len(r.Rule)), max(countWidth, len(fmt.Sprint(r.Games)))
	}
	columns := min(max((s.Width()-2)/(nameWidth+countWidth+5), 1), 3)
	rows := (len(rules) + columns - 1) / columns
	s.Gap()
	s.Line(0, s.Paint("Games that reached each rule", draw.Faint))
	for row := range rows {
		var line strings.Builder
		for i := row; i < len(rules); i += rows {
			cell := fmt.Sprintf("%-*s %*d    ", nameWidth, rules[i].Rule, countWidth, rules[i].Games)
			if rules[i].Games == 0 && complete {
				line.WriteString(s.Paint(cell, draw.Yellow))
			} else {
				line.WriteString(s.Paint(cell))
			}
		}
		s.Line(2, line.String())
	}
}

// methods says which were tried. Only a search that found nothing has to say what it left out.
func methods(s *text.Screen, all []conformance.Tried, complete bool) {
	var tried, cases int
	var written []string
	for _, m := range all {
		if m.Cases > 0 {
			tried, cases = tried+1, cases+m.Cases
		}
		if m.Cases > 0 && !m.Generated {
			written = append(written, m.Method)
		}
	}
	if !complete || len(all) == 0 {
		return
	}
	s.Gap()
	s.Line(0, fmt.Sprintf("Tried %d of %s, on %s of their suites.", tried, view.Counted(len(all), "method"), view.Counted(cases, "case")))
	if len(written) > 0 {
		s.Prose(0, "Only written cases: ", strings.Join(written, ", "))
	}
	for _, m := range all {
		if m.Cases == 0 {
			s.Prose(0, "Could not try: ", m.Method+", since "+m.Reason, draw.Yellow)
		}
	}
}
