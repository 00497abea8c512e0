package gradebook

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io/fs"
	"os"
	"strings"
	"unicode"

	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/sheet"
)

// backupFolder has a second copy of each table that holds an instructor's own work.
const backupFolder = "backup"

// A table is a CSV file in the making, in which every cell stays text. It holds only the file's bytes.
type table struct {
	width int
	data  bytes.Buffer
	out   *csv.Writer
	// prose says that the cells after the first keep their line breaks.
	prose bool
}

// newTable starts with a header, and any rows below it.
func newTable(rows ...[]string) *table { return (&table{}).start(rows) }

// newProseTable is newTable for what an instructor has written about each submission.
func newProseTable(rows ...[]string) *table { return (&table{prose: true}).start(rows) }

func (t *table) start(rows [][]string) *table {
	t.width = len(rows[0])
	t.out = csv.NewWriter(&t.data)
	for _, cells := range rows {
		t.add(cells...)
	}
	return t
}

// add gives a row the header's width.
func (t *table) add(cells ...string) {
	safe := make([]string, t.width)
	for i, cell := range cells[:min(len(cells), t.width)] {
		if t.prose && i > 0 {
			safe[i] = sheet.Guard(sheet.SafeLines(cell))
		} else {
			safe[i] = sheet.Guard(draw.Safe(cell))
		}
	}
	_ = t.out.Write(safe) // a buffer takes everything
}

func (t *table) bytes() []byte {
	t.out.Flush()
	return t.data.Bytes()
}

// forExcel returns the file as Excel needs it: with a byte order mark, unless it is all ASCII.
func (t *table) forExcel() []byte {
	if bytes.ContainsFunc(t.bytes(), func(c rune) bool { return c > unicode.MaxASCII }) {
		return append([]byte(sheet.BOM), t.bytes()...)
	}
	return t.bytes()
}

// save writes the file. A byte order mark would spoil the first column's name for scripts, so Excel gets a copy of its own.
func (t *table) save(path string) error {
	if err := files.Save(path, t.bytes()); err != nil {
		return err
	}
	twin := strings.TrimSuffix(path, ".csv") + "-excel.csv"
	if marked := t.forExcel(); len(marked) > len(t.bytes()) {
		return files.Save(twin, marked)
	}
	return os.RemoveAll(twin)
}

// backUp copies a table that has just been written.
func (s store) backUp(name string) error {
	data, err := os.ReadFile(s.path(name))
	if err != nil {
		return err
	}
	return files.Save(s.path(backupFolder, name), data)
}

// intact returns the path of a table, or of its backup if the table is missing or has been cut short.
func (s store) intact(name string, o *Outcome) string {
	path, backup := s.path(name), s.path(backupFolder, name)
	whole, err := os.ReadFile(backup)
	if err != nil {
		return path
	}
	data, err := os.ReadFile(path)
	// A crash may leave zeros where the end of a file was.
	data, whole = bytes.TrimRight(data, "\x00\r\n"), bytes.TrimRight(whole, "\n")
	if err != nil && !errors.Is(err, fs.ErrNotExist) || len(data) == len(whole) || !bytes.HasPrefix(whole, data) {
		return path
	}
	o.note("%s was missing or cut short, and was recovered from %s", path, backup)
	return backup
}
