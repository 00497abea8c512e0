package pages

import (
	"cmp"
	"fmt"
	"html/template"
	"net/url"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/work"
)

// The lines that a student is shown above and below one with a comment.
const linesAbove, linesBelow = 2, 1

// A Colourer returns the lines of a source as HTML, with all their text passed through [Code].
// It may return fewer, and the rest are then shown plain.
type Colourer func(file string, lines []string) []template.HTML

// Code escapes a piece of a student's file.
func Code(text string) string {
	return template.HTMLEscapeString(draw.Safe(strings.ReplaceAll(text, "\t", "    ")))
}

// A pageFile is a source or a document. It has a listing if it is text, and otherwise a link.
type pageFile struct {
	work.File
	ID, Link string
	Listing  template.HTML
	lines    []string
}

// readWork returns the files of a submission, and reports whether the output folder has them.
func readWork(dir string, s Submission) (all []pageFile, unlisted int, kept bool) {
	stored := work.In(dir, s.Submission)
	contents := stored.Contents()
	if contents == nil || contents.Digest != s.Digest && s.Fault == "" {
		return nil, 0, false
	}
	for i, f := range contents.Files {
		file := pageFile{File: f, ID: fmt.Sprint("file-", i+1), Link: (&url.URL{Path: stored.Link(f)}).String()}
		if f.Kind == work.Source || f.Kind == work.Text {
			if text, err := stored.Read(f); err == nil {
				file.lines = work.Lines(string(text))
			} else {
				file.Kind = work.Other
			}
		}
		all = append(all, file)
	}
	return all, contents.Unlisted, true
}

// A pageComment is a comment on a line, with the code around it.
type pageComment struct {
	work.Comment
	// Now is the number of the line today, or 0 if later work no longer has it.
	Now int
	// First is the number of the first line of Above, which ends with the line itself.
	First        int
	Above, Below []string
	// Anchor is the line's in a listing.
	Anchor string
}

func placeComments(comments []work.Comment, all []pageFile) (placed []pageComment) {
	for _, c := range comments {
		p := pageComment{Comment: c}
		if i := slices.IndexFunc(all, func(f pageFile) bool { return f.Name == c.File }); i >= 0 {
			p.Now = c.Find(all[i].lines)
			if lines := all[i].lines; p.Now > 0 {
				p.First, p.Anchor = max(p.Now-linesAbove, 1), fmt.Sprint(all[i].ID, "-", p.Now)
				p.Above, p.Below = lines[p.First-1:p.Now], lines[p.Now:min(p.Now+linesBelow, len(lines))]
			}
		}
		placed = append(placed, p)
	}
	slices.SortStableFunc(placed, func(a, b pageComment) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Now-b.Now) })
	return placed
}

// Excerpt is the code with the comment under its line.
func (c pageComment) Excerpt() template.HTML {
	var b strings.Builder
	for i, line := range slices.Concat(c.Above, c.Below) {
		fmt.Fprintf(&b, `<li data-line="%d">%s`, c.First+i, Code(line))
		if c.First+i == c.Now {
			b.WriteString(c.remark())
		}
		b.WriteString("</li>")
	}
	return template.HTML(b.String())
}

func (c pageComment) remark() string { return `<p class="remark">` + string(prose(c.Text)) + "</p>" }

// list writes a text with an anchor on each line. A template would take seconds over a large class's lines.
func (f *pageFile) list(colour Colourer, suspects map[string]*suspectLine, comments []pageComment) {
	var coloured []template.HTML
	if colour != nil && f.Kind == work.Source {
		coloured = colour(f.Name, f.lines)
	}
	var b strings.Builder
	for i, line := range f.lines {
		id := fmt.Sprint(f.ID, "-", i+1)
		fmt.Fprintf(&b, `<li id="%s"`, id)
		if s := suspects[id]; s != nil {
			fmt.Fprintf(&b, ` class="suspect" title="a suspect line for %s"`, Code(strings.Join(s.methods, ", ")))
			b.WriteString(">")
			for _, anchor := range s.anchors {
				fmt.Fprintf(&b, `<a id="%s"></a>`, anchor)
			}
		} else {
			b.WriteString(">")
		}
		if i < len(coloured) {
			b.WriteString(string(coloured[i]))
		} else {
			b.WriteString(Code(line))
		}
		for _, c := range comments {
			if c.Anchor == id {
				b.WriteString(c.remark())
			}
		}
		b.WriteString("</li>")
	}
	f.Listing = template.HTML(b.String())
}
