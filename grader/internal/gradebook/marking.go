package gradebook

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/gradebook/adjust"
	"github.com/trenta/trenta/grader/internal/gradebook/manual"
	"github.com/trenta/trenta/grader/internal/result"
)

// A marking is all that turns a stored result into a final mark.
type marking struct {
	scheme conformance.Scheme
	log    adjust.Log
	sheet  manual.Sheet
}

func (m marking) apply(r *result.Result) {
	adjustments, comments := m.log.For(r)
	r.Manual, r.Comments = m.sheet.For(r.Submission, m.scheme)
	r.Comments = append(r.Comments, comments...)
	r.SetWeights(m.scheme)
	r.Rescore(adjustments)
}

// manualSheet returns what the folder's sheet holds. The instructor may have filled it in where it lies.
// A row that has gone from it, as after saving a filtered view, is taken from the backup.
func (s store) manualSheet(scheme conformance.Scheme, o *Outcome) (manual.Sheet, error) {
	if scheme.ManualShare == 0 {
		return nil, nil
	}
	exact, err := s.spellings()
	if err != nil {
		return nil, err
	}
	kept := manual.Sheet{}
	saved, _, _ := manual.Read(s.path(backupFolder, manualFile), nil) // there may be none
	for _, row := range saved {
		kept[exact(row.Submission)] = row.Cells
	}
	path := s.intact(manualFile, o)
	rows, others, err := manual.Read(path, scheme.Criteria)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	o.noteOtherColumns(path, others)
	rows, err = exactRows(path, rows, func(name string) (string, error) { return exact(name), nil })
	for _, row := range rows {
		kept[row.Submission] = row.Cells
	}
	return kept, err
}

// exactRows gives each row the exact name of its submission, and refuses two rows for one.
func exactRows(path string, rows []manual.Row, resolve func(string) (string, error)) ([]manual.Row, error) {
	var problems []error
	seen := map[string]int{}
	for i, row := range rows {
		name, err := resolve(row.Submission)
		if err == nil && seen[name] > 0 {
			err = fmt.Errorf("line %d is for the same submission; keep one of them", seen[name])
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: %w", path, row.Number, err))
		}
		rows[i].Submission, seen[name] = name, row.Number
	}
	return rows, errors.Join(problems...)
}

// gatherManual lays the output folder's sheet over those of the merged folders, and over both the file's filled cells.
func gatherManual(l *ledger, folders []store, out store, file string, o *Outcome) (manual.Sheet, error) {
	all := manual.Sheet{}
	for _, folder := range append(out.others(folders), out) {
		kept, err := folder.manualSheet(l.scheme, o)
		if err != nil {
			return nil, err
		}
		for _, name := range slices.Sorted(maps.Keys(kept)) {
			if replaced := all.Fill(name, kept[name]); len(replaced) > 0 {
				o.note("%s: the folders disagree on %s; %s counts", name, strings.Join(replaced, ", "), folder.path(manualFile))
			}
		}
	}
	if file == "" || files.Same(file, out.path(manualFile)) {
		return all, nil
	}
	if l.scheme.ManualShare == 0 {
		return nil, errors.New("nothing is marked by hand in these results; give [manual] a share in assignment.toml, and name it with --assignment")
	}
	rows, others, err := manual.Read(file, l.scheme.Criteria)
	if err != nil {
		return nil, err
	}
	hasMarks := func(r manual.Row) bool {
		return slices.ContainsFunc(l.scheme.Criteria, func(c conformance.Criterion) bool { return r.Cells[c.Name] != "" })
	}
	if len(others) > 0 && !slices.ContainsFunc(rows, hasMarks) {
		header := manual.Sheet{}.Rows(l.scheme.Criteria, nil)[0]
		return nil, fmt.Errorf("%s: the heading %q is unknown; the columns are %s", file, others[0], strings.Join(header, ", "))
	}
	o.noteOtherColumns(file, others)
	rows, err = exactRows(file, slices.DeleteFunc(rows, func(r manual.Row) bool { return len(r.Cells) == 0 }), l.resolve)
	for _, row := range rows {
		if replaced := all.Fill(row.Submission, row.Cells); len(replaced) > 0 && err == nil {
			o.note("%s:%d replaces what %s had for %s", file, row.Number, row.Submission, strings.Join(replaced, ", "))
		}
	}
	return all, err
}

// saveManual writes the sheet, with a row for each submission that is due. It is for filling in,
// so it has the byte order mark itself if it needs one, and no second copy that could be filled in by mistake.
func (s store) saveManual(m marking, due map[string]int) error {
	if m.scheme.ManualShare == 0 {
		return nil
	}
	data := newTable(m.sheet.Rows(m.scheme.Criteria, due)...).forExcel()
	if err := files.Save(s.path(manualFile), data); err != nil {
		return err
	}
	return s.backUp(manualFile)
}

func (o *Outcome) noteOtherColumns(path string, headings []string) {
	if len(headings) > 0 {
		o.note("%s has columns that are no criterion; they are kept, and count for nothing: %s", path, strings.Join(headings, ", "))
	}
}
