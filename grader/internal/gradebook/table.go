package gradebook

import (
	"bytes"
	"cmp"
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

// encodeTable makes a CSV file of rows, the header first, in which every cell stays text.
func encodeTable(rows [][]string) []byte {
	var b bytes.Buffer
	out := csv.NewWriter(&b)
	for _, cells := range rows {
		safe := make([]string, len(rows[0]))
		for i, cell := range cells {
			safe[i] = sheet.Guard(draw.Safe(cell))
		}
		_ = out.Write(safe) // a buffer takes everything
	}
	out.Flush()
	return b.Bytes()
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return c > unicode.MaxASCII })
}

// writeTable writes rows as a CSV file. Excel shows text that is not ASCII only after a byte
// order mark, which would spoil the first column's name for scripts; so it gets a copy of its own.
func writeTable(path string, rows [][]string) error {
	data := encodeTable(rows)
	if err := files.Save(path, data); err != nil {
		return err
	}
	twin := strings.TrimSuffix(path, ".csv") + "-excel.csv"
	if isASCII(string(data)) {
		return os.RemoveAll(twin)
	}
	return files.Save(twin, append([]byte(sheet.BOM), data...))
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

// spellings finds submissions by their names as a table has them: with escapes for control characters, and no space around.
func (s store) spellings() (func(written string) string, error) {
	m, err := s.manifest()
	if err != nil {
		return nil, err
	}
	names := map[string]string{}
	for _, name := range cmp.Or(m, &manifest{}).Submissions {
		names[strings.TrimSpace(draw.Safe(name))] = name
	}
	return func(written string) string { return cmp.Or(names[written], names[sheet.ID(written)], written) }, nil
}
