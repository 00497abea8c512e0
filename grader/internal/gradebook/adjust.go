package gradebook

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
)

// totalName stands for the total where a method may be named.
const totalName = "total"

// An appeal is a line of a file of adjustments.
type appeal struct {
	line int
	// method is empty for the total.
	submission, method string
	// mark is nil to withdraw an adjustment.
	mark   *int
	reason string
	// inherited says that it was copied from another output folder.
	inherited bool
}

// adjustments are the appeals of each submission, at most one a method.
type adjustments map[string][]appeal

// set replaces any earlier appeal about the same mark.
func (as adjustments) set(a appeal) {
	others := slices.DeleteFunc(as[a.submission], func(b appeal) bool { return b.method == a.method })
	as[a.submission] = append(others, a)
}

// attach gives a result its adjustments. It must then be scored.
func (as adjustments) attach(r *result.Result) {
	r.Adjustments = nil
	for _, a := range as[r.Submission] {
		applies := a.method == "" || slices.ContainsFunc(r.Methods, func(m result.Method) bool { return m.Name == a.method })
		if a.mark != nil && applies {
			r.Adjustments = append(r.Adjustments, result.Adjustment{Method: a.method, Mark: *a.mark, Reason: a.reason})
		}
	}
}

// adjustments returns those that the folder keeps.
func (s store) adjustments() (adjustments, error) {
	as := adjustments{}
	appeals, err := readAppeals(s.path(adjustmentsFile))
	if errors.Is(err, fs.ErrNotExist) {
		return as, nil
	}
	m, manifestErr := s.manifest()
	if err != nil || manifestErr != nil {
		return nil, cmp.Or(err, manifestErr)
	}
	// A name with control characters in it was written with escapes.
	written := map[string]string{}
	for _, name := range cmp.Or(m, &manifest{}).Submissions {
		written[strings.TrimSpace(draw.Safe(name))] = name
	}
	for _, a := range appeals {
		a.submission = cmp.Or(written[a.submission], a.submission)
		as.set(a)
	}
	return as, nil
}

func (as adjustments) save(s store) error {
	if len(as) == 0 && !s.has(adjustmentsFile) {
		return nil
	}
	var rows [][]string
	var texts []string
	for _, name := range slices.Sorted(maps.Keys(as)) {
		for _, a := range as[name] {
			rows = append(rows, []string{name, cmp.Or(a.method, totalName), markCell(a.mark), a.reason, yesOrEmpty(a.inherited)})
			texts = append(texts, name+a.reason)
		}
	}
	header := []string{"submission", "method", "mark", "reason", "inherited"}
	return writeTable(s.path(adjustmentsFile), header, texts, func(i int) ([]string, error) { return rows[i], nil })
}

// gatherAdjustments returns those of the merged folders, overruled by the output
// folder's own, and those by the file's, if there is one.
func gatherAdjustments(l *ledger, folders []store, out store, file string, o *Outcome) (adjustments, error) {
	all := adjustments{}
	inPlace := slices.ContainsFunc(folders, func(s store) bool { return files.Same(string(s), string(out)) })
	for _, folder := range append(slices.Clone(folders), out) {
		kept, err := folder.adjustments()
		if err != nil {
			return nil, err
		}
		own := files.Same(string(folder), string(out))
		for _, name := range slices.Sorted(maps.Keys(kept)) {
			for _, a := range kept[name] {
				// What was inherited is taken afresh from where it came.
				if own && a.inherited && !inPlace {
					continue
				}
				if err := l.checkAppeal(&a); err != nil && own {
					o.note("%s:%d does not apply: %v", folder.path(adjustmentsFile), a.line, err)
				}
				a.inherited = a.inherited || !own
				all.set(a)
			}
		}
	}
	if file == "" {
		return all, nil
	}
	return all, all.add(l, file, out, o)
}

// add takes in a file of adjustments, or reports every line of it that is wrong.
func (as adjustments) add(l *ledger, file string, out store, o *Outcome) error {
	appeals, err := readAppeals(file)
	problems := []error{err}
	lines := map[[2]string]int{}
	for _, a := range appeals {
		err := l.checkAppeal(&a)
		key := [2]string{a.submission, a.method}
		if err == nil && lines[key] > 0 {
			err = fmt.Errorf("line %d adjusts the same mark; keep one of them", lines[key])
		}
		if err == nil && a.mark == nil && !slices.ContainsFunc(as[a.submission], func(b appeal) bool { return b.method == a.method }) {
			err = errors.New("the mark is empty, and there is no adjustment for that to withdraw")
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: %w", file, a.line, err))
		}
		lines[key], a.inherited = a.line, false
		as.set(a)
	}
	earlier := 0
	for name, appeals := range as {
		for _, a := range appeals {
			if a.mark != nil && lines[[2]string{name, a.method}] == 0 {
				earlier++
			}
		}
	}
	if earlier > 0 {
		o.note("earlier adjustments that still apply: %d; see %s", earlier, out.path(adjustmentsFile))
	}
	return errors.Join(problems...)
}

// checkAppeal gives an appeal the exact names of its submission and method.
func (l *ledger) checkAppeal(a *appeal) error {
	name, err := l.resolve(a.submission)
	if err != nil {
		return err
	}
	a.submission = name
	if a.method == "" || l.entries[name] == nil {
		return nil
	}
	r, err := readRecord(l.entries[name].path)
	if err != nil {
		return err
	}
	if len(r.Methods) == 0 {
		return fmt.Errorf("%s has no marks for methods; adjust its %s", name, totalName)
	}
	var methods []string
	for _, m := range r.Methods {
		methods = append(methods, m.Name)
	}
	method, err := result.FindMethod(a.method, methods)
	if err != nil {
		return fmt.Errorf("%w, or %s", err, totalName)
	}
	a.method = method
	return nil
}

// readAppeals returns the lines that are well formed, and an error for each of the rest.
func readAppeals(path string) ([]appeal, error) {
	s, err := sheet.Read(path)
	if err != nil {
		return nil, err
	}
	rows, columns := s.Rows, []int{0, 1, 2, 3, -1}
	width := 4
	if i := slices.IndexFunc(rows, func(r sheet.Row) bool { return r.Find("submission") >= 0 }); i >= 0 {
		h := rows[i]
		rows, width = rows[i+1:], len(h.Cells)
		columns = []int{h.Find("submission"), h.Find("method"), h.Find("mark"), h.Find("reason"), h.Find("inherited")}
		if columns[2] < 0 || columns[3] < 0 {
			return nil, fmt.Errorf("%s:%d: the columns should be submission, method, mark and reason", path, h.Line)
		}
	}
	var appeals []appeal
	var problems []error
	for _, r := range rows {
		if r.Filled() == 0 || r.Filled() == 1 && strings.HasPrefix(r.Cell(0), "#") || r.Cell(columns[0]) == "submission" && r.Cell(columns[2]) == "mark" {
			continue
		}
		if columns[3] == width-1 && len(r.Cells) > width {
			// A reason typed by hand may hold the separator without quotes.
			r.Cells[width-1] = strings.TrimRight(strings.Join(r.Cells[width-1:], string(s.Comma)), string(s.Comma))
		}
		a, err := readAppeal(r, columns)
		if err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: %w", path, r.Line, err))
			continue
		}
		appeals = append(appeals, a)
	}
	return appeals, errors.Join(problems...)
}

func readAppeal(r sheet.Row, columns []int) (appeal, error) {
	a := appeal{
		line: r.Line, submission: sheet.Unguard(r.Cell(columns[0])), method: r.Cell(columns[1]),
		reason: strings.Join(strings.Fields(sheet.Unguard(r.Cell(columns[3]))), " "), inherited: r.Cell(columns[4]) != "",
	}
	if strings.EqualFold(a.method, totalName) {
		a.method = ""
	}
	cell := r.Cell(columns[2])
	if cell != "" {
		mark, ok := sheet.Number(cell)
		if !ok || mark > result.Top || mark != math.Trunc(mark) {
			return a, fmt.Errorf("the mark is a whole number from 0 to %d, not %q", result.Top, cell)
		}
		a.mark = new(int(mark))
	}
	if a.reason == "" {
		return a, errors.New("a line needs a submission, a method or total, a mark and a reason; the reason is missing")
	}
	return a, nil
}
