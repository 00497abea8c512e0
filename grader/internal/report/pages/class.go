package pages

import (
	"cmp"
	"fmt"
	"html/template"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
)

// noMark stands in a row for a method that the submission was not graded on.
const noMark = -1

// A Class is what index.html shows. It keeps a small row for each submission.
type Class struct {
	*classStats
	Assignment, Scoring string
	Pass                int
	Seed                int64
	Columns             []*classColumn
	// Rows are in the order of the table, which previous and next follow.
	Rows []*Row
	// Attention has the submissions that were flagged, adjusted or not graded.
	Attention []*Row
	ByBugs    *BugsPage
	Waivers   []result.Waiver
	// Unconfined counts the submissions that ran without each guard.
	Unconfined map[string]int

	byFile map[string]*Row
}

// A classColumn is a method.
type classColumn struct {
	Name string
	distribution
}

// A Row is a submission's line in the class's table.
type Row struct {
	// Page is the name of its pages, escaped for a link.
	Name, Page string
	// Labels are its outcome, and then what else the tiles count it as.
	Labels          []string
	Mark, Automatic *int
	// Bad says that it failed or was refused, and Fault that it has no result.
	Bad, Fault bool
	Reasons    []string
	// Place is its index among the class's rows.
	Place int
	// marks are in the order of the columns.
	marks   []int8
	bugs    []*Bug
	sortKey string
}

func newClass(waivers []result.Waiver) *Class {
	return &Class{classStats: newClassStats(), Waivers: waivers, Unconfined: map[string]int{}, byFile: map[string]*Row{}}
}

// Row returns that of the submission whose files have a name, or nil.
func (p *Class) Row(fileName string) *Row { return p.byFile[fileName] }

func (p *Class) add(s Submission) {
	r, file := s.Result, files.Name(s.Submission)
	row := &Row{
		Name: r.Submission, Page: url.PathEscape(file) + ".html", Labels: labels(s), Mark: r.Mark, Automatic: automatic(r),
		Bad: !r.Passed && !r.Unmarked(), Fault: s.Fault != "", marks: p.place(r.Methods), sortKey: sortKey(r.Submission),
	}
	p.Rows, p.byFile[file], p.Assignment = append(p.Rows, row), row, r.Assignment
	p.classStats.add(s)
	if row.Fault {
		row.Reasons = []string{view.Abridge(s.Fault, view.MaxCallWidth)}
		return
	}
	p.Scoring, p.Pass, p.Seed = r.Scoring, r.Pass, r.Seed
	for _, guard := range r.Unconfined {
		p.Unconfined[guard]++
	}
	if r.Status != result.Graded {
		row.Reasons = append(row.Reasons, view.ReasonGist(r))
	}
	for _, note := range slices.Concat(r.Flags, view.AdjustmentsMade(r)) {
		row.Reasons = append(row.Reasons, view.Abridge(note, view.MaxCallWidth))
	}
}

// automatic returns the mark of the automatic test, if a person gives the rest.
func automatic(r *result.Result) *int {
	if r.Manual == nil || r.Status == result.Refused {
		return nil
	}
	return new(r.Automatic())
}

// place puts each method's mark in its column, adding the columns that are new.
func (p *Class) place(methods []result.Method) []int8 {
	marks := slices.Repeat([]int8{noMark}, len(p.Columns))
	for _, m := range methods {
		i := slices.IndexFunc(p.Columns, func(c *classColumn) bool { return c.Name == m.Name })
		if i < 0 {
			i = len(p.Columns)
			p.Columns, marks = append(p.Columns, &classColumn{Name: m.Name}), append(marks, noMark)
		}
		marks[i] = int8(m.Mark)
		p.Columns[i].add(&m.Mark)
	}
	return marks
}

var digits = regexp.MustCompile(`\d+`)

// sortKey ignores case and accents, and puts team 9 before team 10.
func sortKey(name string) string {
	return digits.ReplaceAllStringFunc(sheet.Key(name), func(number string) string { return fmt.Sprintf("%020s", number) })
}

func inOrderOfNames(a, b *Row) int {
	return cmp.Or(cmp.Compare(a.sortKey, b.sortKey), cmp.Compare(a.Name, b.Name))
}

func (p *Class) finish() {
	slices.SortFunc(p.Rows, inOrderOfNames)
	for i, row := range p.Rows {
		row.Place = i
		if len(row.Reasons) > 0 {
			p.Attention = append(p.Attention, row)
		}
	}
}

// rowAt returns one of the sorted rows, or nil past either end.
func (p *Class) rowAt(place int) *Row {
	if place < 0 || place >= len(p.Rows) {
		return nil
	}
	return p.Rows[place]
}

// Outcome is the row's labels in one text.
func (r *Row) Outcome() string { return strings.Join(r.Labels, ", ") }

// Cells are a row's marks. They hold only numbers, and a template would take
// seconds over the 100,000 of a large class.
func (p *Class) Cells(row *Row) template.HTML {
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
