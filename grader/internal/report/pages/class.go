package pages

import (
	"cmp"
	"html/template"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
)

// noMark stands in a row for a method that the submission was not graded on.
const noMark = -1

// A classPage is what index.html shows. It keeps a small row for each result.
type classPage struct {
	*classStats
	Assignment, Scoring string
	Pass                int
	Seed                int64
	Columns             []*classColumn
	Rows                []*classRow
	// Attention has the submissions that were flagged, adjusted or not graded.
	Attention []*classRow
	ByBugs    *bugsPage
	// Unconfined counts the submissions that ran without each guard.
	Unconfined map[string]int
}

// A classColumn is a method.
type classColumn struct {
	Name        string
	sum, graded int
}

type classRow struct {
	// Page is the name of its pages, escaped for a link.
	Name, Page, Outcome string
	Mark                *int
	// Bad says that it failed or was refused.
	Bad     bool
	Reasons []string
	// marks are in the order of the columns.
	marks []int8
	bugs  []*pageBug
	// place is its index among the sorted rows.
	place int
}

func newClassPage() *classPage {
	return &classPage{classStats: newClassStats(), Unconfined: map[string]int{}}
}

func (p *classPage) add(r *result.Result) {
	p.classStats.add(r)
	p.Assignment, p.Scoring, p.Pass, p.Seed = r.Assignment, r.Scoring, r.Pass, r.Seed
	for _, guard := range r.Unconfined {
		p.Unconfined[guard]++
	}
	row := &classRow{Name: r.Submission, Page: url.PathEscape(files.Name(r.Submission)) + ".html", Outcome: outcome(r), Mark: r.Mark,
		Bad: !r.Passed && !r.Unmarked()}
	if r.Status == result.Graded {
		row.marks = p.place(r.Methods)
	} else {
		row.Reasons = append(row.Reasons, view.ReasonGist(r))
	}
	for _, note := range slices.Concat(r.Flags, view.AdjustmentsMade(r)) {
		row.Reasons = append(row.Reasons, view.Abridge(note, view.MaxCallWidth))
	}
	p.Rows = append(p.Rows, row)
}

// place puts each method's mark in its column, adding the columns that are new.
func (p *classPage) place(methods []result.Method) []int8 {
	marks := slices.Repeat([]int8{noMark}, len(p.Columns))
	for _, m := range methods {
		i := slices.IndexFunc(p.Columns, func(c *classColumn) bool { return c.Name == m.Name })
		if i < 0 {
			i = len(p.Columns)
			p.Columns, marks = append(p.Columns, &classColumn{Name: m.Name}), append(marks, noMark)
		}
		marks[i] = int8(m.Mark)
		p.Columns[i].sum += m.Mark
		p.Columns[i].graded++
	}
	return marks
}

func (p *classPage) finish() {
	slices.SortFunc(p.Rows, func(a, b *classRow) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Name, b.Name))
	})
	for i, row := range p.Rows {
		row.place = i
		if len(row.Reasons) > 0 {
			p.Attention = append(p.Attention, row)
		}
	}
}

// rowAt returns one of the sorted rows, or nil past either end.
func (p *classPage) rowAt(place int) *classRow {
	if place < 0 || place >= len(p.Rows) {
		return nil
	}
	return p.Rows[place]
}

// Mean is the method's mean mark, rounded down like every mark.
func (c *classColumn) Mean() int { return c.sum / c.graded }

// Cells are a row's marks. They hold only numbers, and a template would take
// seconds over the 100,000 of a large class.
func (p *classPage) Cells(row *classRow) template.HTML {
	var b strings.Builder
	for i := range p.Columns {
		if i >= len(row.marks) || row.marks[i] == noMark {
			b.WriteString("<td></td>")
			continue
		}
		mark := int(row.marks[i])
		switch {
		case mark == result.Top:
			b.WriteString("<td>")
		case mark >= result.Top/2:
			b.WriteString(`<td class="some">`)
		default:
			b.WriteString(`<td class="low">`)
		}
		b.WriteString(strconv.Itoa(mark) + "</td>")
	}
	return template.HTML(b.String())
}

// outcome is a result in a word or two.
func outcome(r *result.Result) string {
	switch {
	case r.Passed:
		return "passed"
	case r.Unmarked():
		return "not marked yet"
	case r.Status == result.NotCompiled:
		return "not compiled"
	case r.Mark == nil:
		return "refused"
	}
	return "failed"
}
