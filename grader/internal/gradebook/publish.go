package gradebook

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/grader/internal/gradebook/adjust"
	"github.com/trenta/trenta/grader/internal/report/pages"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/internal/progress"
)

// The statuses that only a table has.
const (
	statusError    = "error"    // there is no result
	statusUnmarked = "unmarked" // a person has yet to give their marks
)

// statusCells are a result's status, its mark and whether it passes.
func statusCells(r *result.Result) []string {
	switch {
	case r.Unmarked():
		return []string{statusUnmarked, "", ""}
	case r.Absent():
		return []string{adjust.NoSubmission, markCell(r.Mark), yesOrNo(r.Passed)}
	}
	return []string{string(r.Status), markCell(r.Mark), yesOrNo(r.Passed)}
}

// publish writes the tables and pages of the ledger's results.
func (s store) publish(ctx context.Context, l *ledger, m marking, groups roster, o *Outcome) error {
	due, err := s.writeGrades(ctx, l, o)
	if err == nil {
		err = s.saveManual(m, due, o)
	}
	if err != nil {
		return err
	}
	if o.Unmarked > 0 {
		o.Files = append(o.Files, s.path(manualFile))
	}
	l.noteArrivals(o)
	s.noteStrayRows(m.sheet, l, o)
	o.Files = append(o.Files, s.path(gradesFile), s.path("index.html"))
	if err := groups.publish(s, l, o); err != nil {
		return err
	}
	task := progress.Start(ctx, "writing pages", len(l.names()))
	defer task.End()
	seen := 0
	return pages.Write(string(s), l.source(ctx, m.waivers, func(*record) {
		seen++
		task.Set(seen / 2) // the pages read each result twice
	}))
}

// source gives the pages each submission, once mark has seen its result.
func (l *ledger) source(ctx context.Context, waived waivers, mark func(*record)) pages.Source {
	return pages.Source{Waivers: waived, Submissions: func(yield func(pages.Submission, error) bool) {
		for _, name := range l.names() {
			s, err := l.submission(name, mark)
			if err = cmp.Or(err, ctx.Err()); !yield(s, err) || err != nil {
				return
			}
		}
	}}
}

func (l *ledger) submission(name string, mark func(*record)) (pages.Submission, error) {
	if fault, ok := l.missing[name]; ok {
		return pages.Submission{Result: &result.Result{Assignment: l.manifest.Assignment, Submission: name}, Fault: fault}, nil
	}
	r, err := l.read(name)
	if err != nil {
		return pages.Submission{}, err
	}
	if !r.Absent() {
		mark(&r)
	}
	return pages.Submission{Result: r.Result, Late: r.Author.Late, LineComments: r.LineComments}, nil
}

// writeGrades also returns the automatic mark of each submission that a person is to mark.
func (s store) writeGrades(ctx context.Context, l *ledger, o *Outcome) (due map[string]int, err error) {
	due = map[string]int{}
	header := slices.Concat([]string{"submission", "status", "mark", "passed", "reason", "late", "adjusted", "flags"}, l.methods)
	if l.scheme.ManualShare > 0 {
		header = append(header, "automatic")
		for _, c := range l.scheme.Criteria {
			header = append(header, c.Name)
		}
	}
	grades, names := newTable(header), l.names()
	task := progress.Start(ctx, "writing tables", len(names))
	defer task.End()
	for i, name := range names {
		task.Set(i)
		if reason, ok := l.missing[name]; ok {
			o.Errors = append(o.Errors, name+": "+reason)
			grades.add(name, statusError, "", "", firstLineOf(reason))
			continue
		}
		r, err := l.read(name)
		if err != nil || ctx.Err() != nil {
			return nil, cmp.Or(err, ctx.Err())
		}
		o.count(r.Result)
		if r.Manual != nil && r.Manual.State != result.Excluded {
			due[name] = r.Automatic()
		}
		grades.add(gradesRow(r, l.methods)...)
	}
	return due, grades.save(s.path(gradesFile))
}

func gradesRow(r record, methods []string) []string {
	reason := view.ReasonGist(r.Result)
	if reason == "" && len(r.HandIn) > 0 {
		var problems []string
		for _, b := range r.HandIn {
			problems = append(problems, b.Problem)
		}
		reason = firstLineOf("handing in: " + strings.Join(problems, "; "))
	}
	row := slices.Concat([]string{r.Submission}, statusCells(r.Result),
		[]string{reason, yesOrEmpty(r.Author.Late), yesOrEmpty(len(r.Adjustments) > 0), strings.Join(r.Flags, " / ")})
	for _, method := range methods {
		cell := ""
		if i := slices.IndexFunc(r.Methods, func(m result.Method) bool { return m.Name == method }); i >= 0 {
			cell = strconv.Itoa(r.Methods[i].Mark)
		}
		row = append(row, cell)
	}
	if r.Manual != nil && r.Status != result.Refused {
		row = append(row, strconv.Itoa(r.Automatic()))
		for _, c := range r.Manual.Criteria {
			row = append(row, markCell(c.Mark))
		}
	}
	return row
}

func firstLineOf(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return fmt.Sprintf("%.300s", line)
}

func markCell(mark *int) string {
	if mark == nil {
		return ""
	}
	return strconv.Itoa(*mark)
}

func yesOrNo(b bool) string {
	if b {
		return "yes"
	}
	return "no"
}

func yesOrEmpty(b bool) string {
	if b {
		return "yes"
	}
	return ""
}
