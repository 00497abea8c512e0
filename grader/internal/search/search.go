// Package search saves and draws what trenta fuzz found.
package search

import (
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
	// Saved is the file that Save wrote.
	Saved  string       `json:"saved,omitempty"`
	Legend []engine.Key `json:"legend,omitempty"`
}

// Save writes the counterexample into a folder, as a suite named after its rule and its content.
func (r *SearchReport) Save(dir string) error {
	c := r.Counterexample
	sum := sha256.Sum256([]byte(strings.Join(c.Failure.Calls, "\n")))
	path := filepath.Join(dir, fmt.Sprintf("%s-%x.txtar", files.Name(c.Rule), sum[:4]))
	err := files.WriteAtomic(path, func(w io.Writer) error {
		_, err := io.WriteString(w, c.Suite)
		return err
	})
	if err == nil {
		r.Saved = path
	}
	return err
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
	s.Gap()
	if c := r.Counterexample; c == nil {
		s.Line(0, s.Paint("No game departed from the rules.", draw.Green, draw.Bold))
	} else {
		s.Failure(0, c.Failure)
		s.Gap()
		if c.Flaky {
			s.Prose(0, "", "Flaky: played again on its own, this game did not always go wrong, so it is not shrunk. "+
				"Look for chance, threads, or something that an earlier game leaves behind when the next is loaded.", draw.Yellow)
		}
		s.Line(0, s.Paint("A game breaks the rule "+c.Rule+".", draw.Red, draw.Bold))
	}
	if r.Saved != "" {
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
