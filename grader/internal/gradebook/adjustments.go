package gradebook

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/trenta/trenta/grader/internal/gradebook/adjust"
	"github.com/trenta/trenta/grader/internal/result"
)

// adjustments returns the log that the folder keeps, with the pending lines.
func (s store) adjustments(pending pendingEntries, o *Outcome) (adjust.Log, error) {
	log, err := s.storedLog(o)
	if err == nil {
		pending.onLog(log)
	}
	return log, err
}

// storedLog reads the table of adjustments. If lines of it are lost, it recovers them or fails.
func (s store) storedLog(o *Outcome) (adjust.Log, error) {
	path, backup := s.intact(adjustmentsFile, o), s.path(backupFolder, adjustmentsFile)
	lines, err := adjust.Read(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	names, err := s.spellings()
	if err != nil {
		return nil, err
	}
	log := adjust.Log{}
	for _, l := range lines {
		l.Submission = names.loose(l.Submission)
		log[l.Submission] = append(log[l.Submission], l)
	}
	saved, err := adjust.Read(backup)
	if err != nil {
		return log, s.recoverAdjustments(log, o)
	}
	if len(lines) < len(saved) {
		return nil, fmt.Errorf("%s has lost %d of its %d lines; copy %s over it. To take an adjustment back, give it again with an empty mark",
			path, len(saved)-len(lines), len(saved), backup)
	}
	return log, nil
}

// recoverAdjustments completes a log from the results, for a folder that has no backup of it.
func (s store) recoverAdjustments(log adjust.Log, o *Outcome) error {
	paths, err := s.list(resultsFolder, ".json")
	var recovered []string
	for _, path := range paths {
		if r, err := readRecord(path); err == nil && log.Recover(r.Result) {
			recovered = append(recovered, r.Submission)
		}
	}
	if len(recovered) > 0 {
		o.note("%s lacked adjustments, which were recovered from the results of %s", s.path(adjustmentsFile), someOf(recovered))
	}
	return err
}

func (s store) saveAdjustments(log adjust.Log) error {
	if len(log) == 0 && !s.has(adjustmentsFile) {
		return nil
	}
	if err := newProseTable(log.Rows()...).save(s.path(adjustmentsFile)); err != nil {
		return err
	}
	return s.backUp(adjustmentsFile)
}

// gatherAdjustments returns those of the merged folders, then the output folder's own, then the file's, if there is one.
func (rp *reportRun) gatherAdjustments(l *ledger) (adjust.Log, error) {
	all, out, file, o := adjust.Log{}, rp.out, rp.Adjust, rp.outcome
	for _, folder := range append(out.others(rp.folders), out) {
		kept, err := folder.adjustments(rp.pending[folder], o)
		if err != nil {
			return nil, err
		}
		if folder == out && !rp.inPlace {
			// What was inherited is taken afresh from where it came.
			for name, lines := range kept {
				kept[name] = slices.DeleteFunc(lines, func(line adjust.Line) bool { return line.Inherited })
			}
		}
		l.addAbsent(kept)
		checked := adjust.Log{}
		for _, name := range slices.Sorted(maps.Keys(kept)) {
			for _, line := range kept[name] {
				exact, err := l.exactLine(line)
				applies := func(k adjust.Line) bool { return k == line }
				if err != nil && folder == out && slices.ContainsFunc(kept.InForce(name), applies) {
					o.note("%s:%d does not apply: %v", folder.path(adjustmentsFile), line.Number, err)
				}
				exact.Inherited = exact.Inherited || folder != out
				checked[exact.Submission] = append(checked[exact.Submission], exact)
			}
		}
		all.Merge(checked)
	}
	if file != "" {
		if err := l.addAdjustments(all, file, out, o); err != nil {
			return nil, err
		}
	}
	l.addAbsent(all)
	return all, nil
}

// addAdjustments takes in a file, or reports every line of it that is wrong.
func (l *ledger) addAdjustments(log adjust.Log, file string, out store, o *Outcome) error {
	lines, err := adjust.Read(file)
	problems := []error{err}
	var exact []adjust.Line
	given := map[[3]string]bool{}
	for _, line := range lines {
		if line.Method == adjust.NoSubmission && line.Sets() {
			l.allowAbsent(line.Submission)
		}
		line, err := l.exactLine(line)
		if err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: %w", file, line.Number, err))
			continue
		}
		exact, given[[3]string{line.Submission, line.Method, line.Reason}] = append(exact, line), true
	}
	notes, err := log.Add(file, exact)
	o.Notes = append(o.Notes, notes...)
	earlier := 0
	for name := range log {
		for _, line := range log.InForce(name) {
			if !given[[3]string{name, line.Method, line.Reason}] {
				earlier++
			}
		}
	}
	if earlier > 0 {
		o.note("earlier adjustments that still apply: %d; see %s", earlier, out.path(adjustmentsFile))
	}
	return errors.Join(append(problems, err)...)
}

// exactLine gives a line the exact names of its submission and method.
func (l *ledger) exactLine(line adjust.Line) (adjust.Line, error) {
	name, err := l.resolve(line.Submission)
	if err != nil {
		return line, fmt.Errorf("%w. For a student who handed nothing in, give the method as %s", err, adjust.NoSubmission)
	}
	line.Submission = name
	e := l.entries[name]
	isComment := line.Method == adjust.Comment && (line.Mark == "" || line.Mark == adjust.Withdraw)
	switch {
	case line.Method == adjust.NoSubmission && line.Sets() && (e == nil || !e.absent):
		return line, fmt.Errorf("%s has a submission; adjust its %s", name, adjust.Total)
	case line.Method == adjust.Total || line.Method == adjust.NoSubmission || isComment || e == nil:
		return line, nil
	}
	r, err := l.read(name)
	if err != nil {
		return line, err
	}
	if len(r.Methods) == 0 {
		return line, fmt.Errorf("%s has no marks for methods; adjust its %s", name, adjust.Total)
	}
	var methods []string
	for _, m := range r.Methods {
		methods = append(methods, m.Name)
	}
	method, err := result.FindMethod(line.Method, methods)
	if err != nil {
		return line, fmt.Errorf("%w, or %s", err, adjust.Total)
	}
	line.Method = method
	return line, nil
}
