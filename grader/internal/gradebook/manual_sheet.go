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
	"github.com/trenta/trenta/grader/internal/gradebook/manual"
)

// deskFile, among the backups, has the cells of the sheet that were given at the desk.
const deskFile = "desk.csv"

// manualSheet returns what the folder's sheet holds, with the pending edits. The instructor may have filled it in
// where it lies. A row that has gone from it, as after saving a filtered view, is taken from the backup.
func (s store) manualSheet(scheme conformance.Scheme, pending pendingEntries, o *Outcome) (manual.Sheet, error) {
	if scheme.ManualShare == 0 {
		return nil, nil
	}
	names, err := s.spellings()
	if err != nil {
		return nil, err
	}
	path := s.intact(manualFile, o)
	rows, others, err := manual.Read(path, scheme.Criteria)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	o.noteOtherColumns(path, others)
	listed := map[string]bool{}
	for _, row := range rows {
		listed[names.exact(row.Submission)] = true
	}
	rows, err = exactRows(path, rows, func(written string) (string, error) {
		if name := names.loose(written); !listed[name] {
			return name, nil
		}
		return names.exact(written), nil
	})
	if err != nil {
		return nil, err
	}
	saved := s.backedUp(manualFile, names)
	sheet := maps.Clone(saved)
	maps.DeleteFunc(sheet, func(name string, _ map[string]string) bool { return !names.has(name) })
	for _, row := range rows {
		sheet[row.Submission] = row.Cells
	}
	s.keepDeskMarks(sheet, saved, s.backedUp(deskFile, names), o)
	for _, e := range sheet.Apply(pending.edits()) {
		o.noteOverDesk(path, e.Submission, e.Heading, sheet[e.Submission][e.Heading], e.Now)
	}
	return sheet, nil
}

// backedUp returns a sheet that trenta wrote among the backups. There may be none.
func (s store) backedUp(file string, names spellings) manual.Sheet {
	sheet := manual.Sheet{}
	rows, _, _ := manual.Read(s.path(backupFolder, file), nil)
	for _, row := range rows {
		sheet[names.exact(row.Submission)] = row.Cells
	}
	return sheet
}

// keepDeskMarks fills the cells again that a spreadsheet has emptied, since it was opened before the desk filled them.
func (s store) keepDeskMarks(sheet, saved, given manual.Sheet, o *Outcome) {
	var restored []string
	for _, name := range slices.Sorted(maps.Keys(given)) {
		for _, heading := range slices.Sorted(maps.Keys(given[name])) {
			switch cell, now := given[name][heading], sheet[name][heading]; {
			case saved[name][heading] != cell || now == cell:
			case now == "":
				sheet.Set(name, heading, cell)
				restored = append(restored, name)
			default:
				o.noteOverDesk(s.path(manualFile), name, heading, now, cell)
			}
		}
	}
	if len(restored) > 0 {
		o.note("%s had lost marks that were given at the desk, where they can be withdrawn; they were put back for %s",
			s.path(manualFile), someOf(slices.Compact(restored)))
	}
}

func (o *Outcome) noteOverDesk(path, submission, heading, now, desk string) {
	o.note("%s: %s has %q for %s, which replaces %q from the desk", path, submission, now, heading, desk)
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
func (rp *reportRun) gatherManual(l *ledger) (manual.Sheet, error) {
	all, out, file, o := manual.Sheet{}, rp.out, rp.Manual, rp.outcome
	for _, folder := range append(out.others(rp.folders), out) {
		kept, err := folder.manualSheet(l.scheme, rp.pending[folder], o)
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

// saveManual writes the sheet, with a row for each submission that is due, and removes the pending entries. The sheet
// is for filling in, so it has the byte order mark itself if it needs one, and no twin that could be filled in by mistake.
func (s store) saveManual(m marking, due map[string]int, o *Outcome) error {
	if m.scheme.ManualShare == 0 {
		return m.pending.withoutEdits().remove()
	}
	data := newProseTable(m.sheet.Rows(m.scheme.Criteria, due)...).forExcel()
	if s.stamp(manualFile) != m.sheetStamp {
		o.note("%s was changed during the run; run the same command again to count the changes", s.path(manualFile))
		return m.pending.withoutEdits().remove()
	}
	if err := files.Save(s.path(manualFile), data); err != nil {
		return err
	}
	if err := errors.Join(files.Save(s.path(backupFolder, manualFile), data), s.saveDeskMarks(m.pending.edits())); err != nil {
		return err
	}
	return m.pending.remove()
}

func (s store) saveDeskMarks(edits []manual.Edit) error {
	if len(edits) == 0 {
		return nil
	}
	names, err := s.spellings()
	if err != nil {
		return err
	}
	given := s.backedUp(deskFile, names)
	for _, e := range edits {
		given.Set(e.Submission, e.Heading, e.Now)
	}
	return files.Save(s.path(backupFolder, deskFile), newProseTable(given.Rows(nil, nil)...).bytes())
}

// noteStrayRows names the filled rows that count for nobody. Those of work that was set aside wait for it to come back.
func (s store) noteStrayRows(sheet manual.Sheet, l *ledger, o *Outcome) {
	for _, name := range slices.Sorted(maps.Keys(sheet)) {
		_, known := slices.BinarySearch(l.manifest.Submissions, name)
		if !known && len(sheet[name]) > 0 && !s.hasSetAside(name) {
			o.note("%s: the row %q counts for nobody, since no submission has that name; move its marks to one of %s",
				s.path(manualFile), name, someOf(nearest(name, l.manifest.Submissions)))
		}
	}
}

func (o *Outcome) noteOtherColumns(path string, headings []string) {
	if len(headings) > 0 {
		o.note("%s has columns that are no criterion; they are kept, and count for nothing: %s", path, strings.Join(headings, ", "))
	}
}
