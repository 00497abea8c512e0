package engine

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
)

// maxLine is the most bytes that a [Reader] takes for one configuration. A board
// of [MaxSide] by [MaxSide] cells in runs of one needs a quarter of it.
const maxLine = 8 << 20

// A lineReader yields decoded lines, however they end.
type lineReader struct {
	scanner *bufio.Scanner
	number  int
	afterCR bool
	// searched is how much of an unfinished line is known to hold no line end.
	searched int
}

func newLineReader(r io.Reader) *lineReader {
	l := &lineReader{scanner: bufio.NewScanner(narrowed(r))}
	l.scanner.Buffer(nil, maxLine+2)
	l.scanner.Split(l.split)
	return l
}

func (l *lineReader) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	start := 0
	if l.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	from := max(start, l.searched)
	if i := bytes.IndexAny(data[from:], "\r\n"); i >= 0 {
		l.afterCR, l.searched = data[from+i] == '\r', 0
		return from + i + 1, data[start : from+i], nil
	}
	if !atEOF {
		l.searched = len(data)
		return 0, nil, nil
	}
	l.afterCR, l.searched = false, 0
	if len(data) == start {
		return 0, nil, nil
	}
	return len(data), data[start:], nil
}

func (l *lineReader) next() (string, error) {
	more := l.scanner.Scan()
	// After an error the scanner still hands out the unfinished line, which must not pass for a whole one.
	switch err := l.scanner.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return "", tooLong(l.number + 1)
	case err != nil:
		return "", err
	case !more:
		return "", io.EOF
	}
	l.number++
	return decodeBytes(withoutZeros(l.scanner.Bytes())), nil
}

// withoutZeros narrows a line of UTF-16 in a file of UTF-8, which is what >>
// makes in Windows PowerShell.
func withoutZeros(line []byte) []byte {
	if 3*bytes.Count(line, []byte{0}) < len(line) {
		return line
	}
	return bytes.ReplaceAll(bytes.TrimPrefix(line, []byte{0xFF, 0xFE}), []byte{0}, nil)
}

// rest returns the line that was read last with all that follow.
func (l *lineReader) rest(line string) (string, error) {
	var text strings.Builder
	first := l.number
	for text.Len() <= maxLine {
		text.WriteString(line + "\n")
		var err error
		line, err = l.next()
		if errors.Is(err, io.EOF) {
			return text.String(), nil
		} else if err != nil {
			return "", err
		}
	}
	return "", tooLong(first)
}

func tooLong(line int) *Error {
	return &Error{Line: line, Column: 1, Message: fmt.Sprintf(
		"this is too long: the limit is %d MiB for one configuration, which fits any board of %d × %d", maxLine>>20, MaxSide, MaxSide)}
}

// nextBlock reads a configuration in the notation of lines, which a blank line ends.
func (r *Reader) nextBlock() (*Entry, error) {
	f, e := r.spec.Format, &Entry{}
	var text strings.Builder
	for {
		line, err := r.lines.next()
		blank := f.trimLine(line) == ""
		switch {
		case err != nil && (e.Line == 0 || !errors.Is(err, io.EOF)):
			return nil, err
		case text.Len() > maxLine:
			return nil, tooLong(e.Line)
		case !blank:
			e.Line = cmp.Or(e.Line, r.lines.number)
			text.WriteString(line + "\n")
		case e.Line > 0:
			e.Text = text.String()
			e.Config, e.Fault = f.scanLines(e.Text)
			if e.Fault == nil {
				e.Fault = f.legalAt(e.Text, e.Config)
			}
			if e.Fault != nil {
				e.Fault.Line += e.Line - 1
			}
			return e, nil
		}
	}
}

func (r *Reader) lastBlock() (last *Entry, err error) {
	for {
		switch e, err := r.nextBlock(); {
		case err == nil:
			last = e
		case !errors.Is(err, io.EOF):
			return nil, err
		case last == nil:
			return nil, ErrEmpty
		default:
			return last, nil
		}
	}
}
